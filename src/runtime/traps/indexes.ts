import type { Sentry } from "../../compile/program.ts";
import { message, type MessageKey } from "../../messages/message.ts";
import { isArray, type Finding } from "./finding.ts";

const { isView } = ArrayBuffer;

const MOST_SCANNED = 1_000_000;

function isIndexed(value: unknown): value is ArrayLike<unknown> {
  return isArray(value) || typeof value === "string" || (isView(value) && "length" in value);
}

/** A read that gave `undefined`. */
export function read(list: unknown, index: unknown, sentry: Sentry): Finding {
  if (!isIndexed(list)) return false;
  if (isArray(index)) return describe("trap.pairAsIndex", list, 0, sentry);
  if (index === undefined) return describe("trap.indexNoNumber", list, "undefined", sentry);
  if (typeof index !== "number") return false;
  if (index >>> 0 !== index || index >= list.length) return outside(list, index, sentry);
  return !(index in (list as object)) && describe("trap.emptyPlace", list, index, sentry);
}

/** A read that gave `undefined`, and is compared with 0 or `false`. */
export function readNought(list: unknown, index: unknown, sentry: Sentry): Finding {
  if (!isArray(list) || typeof index !== "number" || index >>> 0 !== index) return false;
  if (index >= list.length || index in list) return false;
  // Where the sketch stores noughts of its own, it knows that an empty place is something else.
  for (let i = 0; i < list.length && i < MOST_SCANNED; i++)
    if (list[i] === 0 || list[i] === false) return "innocent";
  return describe("trap.emptyPlace", list, index, sentry);
}

export function update(list: unknown, index: unknown, sentry: Sentry): Finding {
  if (typeof index !== "number" || !isIndexed(list)) return false;
  return list[index] === undefined && read(list, index, sentry);
}

/** Storing past the end makes an array longer, which is often meant. */
export function store(list: unknown, index: unknown, sentry: Sentry): Finding {
  if (typeof index !== "number" || index >>> 0 === index) return false;
  return isArray(list) && outside(list, index, sentry);
}

export function storeInRow(row: unknown, index: unknown, sentry: Sentry): Finding {
  if (typeof index !== "number" || !isArray(row)) return false;
  return (index >>> 0 !== index || index >= row.length) && outside(row, index, sentry);
}

function outside(list: ArrayLike<unknown>, index: number, sentry: Sentry): Finding {
  if (index !== index) return describe("trap.indexNoNumber", list, "NaN", sentry);
  if (index % 1) return describe("trap.indexNotWhole", list, index, sentry);
  if (list.length === 0) return describe("trap.outsideEmpty", list, index, sentry);
  const countsBack = sentry.warning.message.key === "trap.negativeIndex";
  return describe(countsBack ? "trap.beforeStart" : "trap.outside", list, index, sentry);
}

function describe(
  key: MessageKey,
  { length }: ArrayLike<unknown>,
  index: number | string,
  { warning }: Sentry,
): Finding {
  return { message: message(key, { ...warning.message.values, index, last: length - 1 }) };
}
