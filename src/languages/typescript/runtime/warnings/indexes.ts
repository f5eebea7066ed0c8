import { message, type MessageKey } from "../../../../messages/message.ts";
import type { RuntimeCheck } from "../../compiler/runtime-checks.ts";
import { isArray, type TestResult } from "./values.ts";

const { isView } = ArrayBuffer;

const MOST_SCANNED = 1_000_000;

function isIndexed(value: unknown): value is ArrayLike<unknown> {
  return isArray(value) || typeof value === "string" || (isView(value) && "length" in value);
}

/** A read that gave `undefined`. */
export function read(list: unknown, index: unknown, check: RuntimeCheck): TestResult {
  if (!isIndexed(list)) return false;
  if (isArray(index)) return describe("warning.pairAsIndex", list, 0, check);
  if (index === undefined) return describe("warning.indexNoNumber", list, "undefined", check);
  if (typeof index !== "number") return false;
  if (index >>> 0 !== index || index >= list.length) return outside(list, index, check);
  return !(index in (list as object)) && describe("warning.emptyPlace", list, index, check);
}

/** A read that gave `undefined`, and is compared with 0 or `false`. */
export function readAsZero(list: unknown, index: unknown, check: RuntimeCheck): TestResult {
  if (!isArray(list) || typeof index !== "number" || index >>> 0 !== index) return false;
  if (index >= list.length || index in list) return false;
  // Where the sketch stores zeros of its own, it knows that an empty place is something else.
  for (let i = 0; i < list.length && i < MOST_SCANNED; i++)
    if (list[i] === 0 || list[i] === false) return "correct";
  return describe("warning.emptyPlace", list, index, check);
}

export function update(list: unknown, index: unknown, check: RuntimeCheck): TestResult {
  if (typeof index !== "number" || !isIndexed(list)) return false;
  return list[index] === undefined && read(list, index, check);
}

/** Storing past the end makes an array longer, which is often meant. */
export function store(list: unknown, index: unknown, check: RuntimeCheck): TestResult {
  if (typeof index !== "number" || index >>> 0 === index) return false;
  return isArray(list) && outside(list, index, check);
}

export function storeInRow(row: unknown, index: unknown, check: RuntimeCheck): TestResult {
  if (typeof index !== "number" || !isArray(row)) return false;
  return (index >>> 0 !== index || index >= row.length) && outside(row, index, check);
}

function outside(list: ArrayLike<unknown>, index: number, check: RuntimeCheck): TestResult {
  if (index !== index) return describe("warning.indexNoNumber", list, "NaN", check);
  if (index % 1) return describe("warning.indexNotWhole", list, index, check);
  if (list.length === 0) return describe("warning.outsideEmpty", list, index, check);
  const countsBack = check.warning.message.key === "warning.negativeIndex";
  return describe(countsBack ? "warning.beforeStart" : "warning.outside", list, index, check);
}

function describe(
  key: MessageKey,
  { length }: ArrayLike<unknown>,
  index: number | string,
  { warning }: RuntimeCheck,
): TestResult {
  return { message: message(key, { ...warning.message.values, index, last: length - 1 }) };
}
