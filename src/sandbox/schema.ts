// A sketch shares its worker with the runtime, so nothing that comes out of it is trusted.
import * as v from "valibot";
import { catalogue, type MessageKey } from "../messages/message.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Variable } from "../trace/snapshot.ts";
import { Mark, RETURN, type Site, type Trace } from "../trace/trace.ts";
import { SHAPES } from "../turtle/paper.ts";

const number = v.number();
const text = v.string();
const flag = v.boolean();
const index = v.pipe(number, v.integer(), v.minValue(0));
const pair = v.tuple([number, number]);
const paramValue = v.union([number, text, flag]);
const coordinates = v.instance(Float64Array);

const message = v.object({
  key: v.picklist(Object.keys(catalogue) as MessageKey[]),
  values: v.record(text, v.union([text, number])),
});
const place = v.object({ line: index, column: index, from: index, to: index });
const change = v.pipe(
  v.object({ from: index, to: index, insert: text }),
  v.check(({ from, to }) => from <= to),
);
const fix = v.optional(v.object({ label: message, changes: v.array(change) }));
const problem = v.object({ message, place: v.optional(place), fix });

const variable: v.GenericSchema<Variable> = v.object({
  name: text,
  path: text,
  preview: text,
  partCount: index,
  columns: v.optional(index),
  parts: v.optional(v.array(v.lazy(() => variable))),
  canOverlay: flag,
});

const snapshot = v.object({
  arguments: v.array(v.array(text)),
  locals: v.array(variable),
  globals: v.array(variable),
  overlays: v.array(
    v.union([
      v.object({ path: text, strengths: v.instance(Float32Array), texts: v.array(text) }),
      v.object({ path: text, cells: v.instance(Int32Array) }),
    ]),
  ),
  returned: v.optional(text),
});

const side = v.pipe(index, v.maxValue(LIMITS.boardSide));

const schema = v.object({
  status: v.picklist(["done", "error", "limit", "needs-input"]),
  problem: v.optional(problem),
  warnings: v.array(v.object({ message, place, fix })),
  steps: v.instance(Uint16Array),
  callCells: v.instance(Int32Array),
  marks: v.object({
    kind: v.instance(Uint8Array),
    step: v.instance(Uint32Array),
    pen: v.instance(Uint32Array),
    x: coordinates,
    y: coordinates,
    fromX: coordinates,
    fromY: coordinates,
    heading: v.instance(Float32Array),
    amount: v.instance(Float32Array),
  }),
  pens: v.array(
    v.object({
      turtle: number,
      color: text,
      fill: text,
      width: number,
      speed: number,
      visible: flag,
      shape: v.picklist(SHAPES),
      decorative: flag,
      animated: flag,
    }),
  ),
  fills: v.array(v.object({ points: v.pipe(v.array(pair), v.nonEmpty()), firstMark: index })),
  labels: v.array(
    v.object({
      text,
      align: v.picklist(["left", "center", "right"]),
      size: number,
      family: text,
      bold: flag,
      italic: flag,
    }),
  ),
  backgrounds: v.array(text),
  board: v.optional(v.object({ rows: side, cols: side, size: number, x0: number, y0: number })),
  given: v.optional(v.instance(Uint8Array)),
  markers: v.array(
    v.object({ name: v.pipe(text, v.nonEmpty()), cell: pair, isFixed: v.optional(flag) }),
  ),
  maze: v.optional(
    v.object({ rows: side, cols: side, road: v.instance(Uint8Array), entrance: pair, exit: pair }),
  ),
  readsMaze: v.optional(flag),
  hasSquares: v.optional(flag),
  output: v.array(v.object({ text, step: index })),
  questions: v.array(v.object({ prompt: text, answer: v.optional(text), step: index })),
  params: v.array(
    v.object({
      name: text,
      value: paramValue,
      initial: paramValue,
      min: v.optional(number),
      max: v.optional(number),
      step: v.optional(number),
      choices: v.optional(v.array(paramValue)),
    }),
  ),
  readings: v.array(
    v.union([
      // First, since there can be thousands and each miss is slow.
      v.object({ value: v.unknown() }),
      v.object({ problem }),
      v.object({ missing: v.literal(true) }),
    ]),
  ),
  snapshot: v.optional(snapshot),
});

/** The trace in a worker's message, unless it is malformed. The sites are the compiler's own. */
export function readTrace(data: unknown, sites: Site[]): Trace | undefined {
  const parsed = v.safeParse(schema, data);
  if (!parsed.success) return undefined;
  const trace: Trace = { ...parsed.output, sites };
  const hasBoardIfNeeded = !!trace.board || !trace.hasSquares;
  return hasBoardIfNeeded && hasSoundMarks(trace) && hasSoundSteps(trace) ? trace : undefined;
}

function hasSoundMarks({ marks, pens, fills, labels, backgrounds }: Trace): boolean {
  const count = marks.kind.length;
  if (Object.values(marks).some((column) => column.length !== count)) return false;
  const details: Record<number, unknown[]> = {
    [Mark.Fill]: fills,
    [Mark.Text]: labels,
    [Mark.Background]: backgrounds,
  };
  for (let i = 0; i < count; i++) {
    const list = details[marks.kind[i]];
    if (marks.pen[i] >= pens.length || (list && list[marks.amount[i]] === undefined)) return false;
  }
  return true;
}

function hasSoundSteps({ steps, sites }: Trace): boolean {
  const { length } = sites;
  for (let i = 0; i < steps.length; i++)
    if (steps[i] >= length && steps[i] !== RETURN) return false;
  return true;
}
