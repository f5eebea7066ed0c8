// A sketch shares its worker with the runtime, so nothing that comes out of it is trusted.
import * as v from "valibot";
import type { Program } from "../engine/request.ts";
import { catalogue, type MessageKey } from "../messages/message.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Variable } from "../trace/snapshot.ts";
import { RETURN, type Trace } from "../trace/trace.ts";
import { LARGEST_SHAPE } from "../turtle/paper.ts";
import { countCorners, MOST_CORNERS } from "../turtle/shapes.ts";
import { isSound } from "./soundness.ts";

const number = v.pipe(v.number(), v.finite());
const text = v.string();
const flag = v.boolean();
const index = v.pipe(number, v.integer(), v.minValue(0));
const point = v.tuple([v.number(), v.number()]);
const cell = v.tuple([index, index]);
const paramValue = v.union([number, text, flag]);
const coordinates = v.instance(Float64Array);

const message = v.object({
  key: v.picklist(Object.keys(catalogue) as MessageKey[]),
  values: v.record(text, v.union([text, v.number()])),
});
const place = v.object({ line: index, column: index, from: index, to: index });
const site = v.object({
  ...place.entries,
  call: v.optional(text),
  loop: v.optional(v.literal(true)),
});
const change = v.object({ from: index, to: index, insert: text });
const fix = v.optional(
  v.object({ label: message, changes: v.pipe(v.array(change), v.nonEmpty()) }),
);
const problem = v.object({ message, place: v.optional(place), fix, language: v.optional(text) });

const variable: v.GenericSchema<Variable> = v.object({
  name: text,
  path: text,
  preview: text,
  partCount: index,
  columns: v.optional(index),
  parts: v.optional(v.array(v.lazy(() => variable))),
  canOverlay: flag,
});

const [bytes, words] = [v.instance(Uint8Array), v.instance(Uint32Array)];
const callLog = v.object({
  texts: v.array(text),
  ...{ starts: words, args: words, results: words, outcomes: bytes, isWhole: bytes },
  origins: v.array(v.tuple([index, index])),
});

const snapshot = v.object({
  frames: v.array(v.array(v.object({ name: text, preview: text }))),
  locals: v.array(variable),
  globals: v.array(variable),
  overlays: v.array(
    v.union([
      v.object({ path: text, strengths: v.instance(Float32Array), texts: v.array(text) }),
      v.object({ path: text, cells: v.instance(Int32Array) }),
    ]),
  ),
  calls: callLog,
});

const side = v.pipe(index, v.minValue(1), v.maxValue(LIMITS.boardSide));

const measure = v.pipe(
  v.number(),
  v.check((value) => Math.abs(value) <= LARGEST_SHAPE),
);
const shapeParts = v.pipe(
  v.array(
    v.object({
      points: v.pipe(v.array(v.tuple([measure, measure])), v.nonEmpty()),
      colors: v.optional(v.object({ fill: text, outline: text })),
    }),
  ),
  v.check((parts) => countCorners(parts) <= MOST_CORNERS),
);

const steps = v.instance(Uint16Array);
const callCells = v.instance(Int32Array);
const marks = v.object({
  kind: bytes,
  step: words,
  pen: words,
  x: coordinates,
  y: coordinates,
  fromX: coordinates,
  fromY: coordinates,
  heading: v.instance(Float32Array),
  amount: v.instance(Float32Array),
});
const sentAhead = v.partial(v.object({ steps, callCells, ...marks.entries }));

const schema = v.object({
  status: v.picklist(["done", "error", "limit", "needs-input"]),
  problem: v.optional(problem),
  warnings: v.array(v.object({ message, place, fix })),
  sites: v.pipe(v.array(site), v.maxLength(RETURN)),
  steps,
  callCells,
  marks,
  pens: v.array(
    v.object({
      turtle: number,
      color: text,
      fill: text,
      width: number,
      speed: v.pipe(index, v.maxValue(10)),
      visible: flag,
      shape: text,
      parts: v.optional(shapeParts),
      matrix: v.optional(v.tuple([measure, measure, measure, measure])),
      outline: v.optional(number),
      decorative: flag,
      animated: flag,
    }),
  ),
  fills: v.array(v.object({ points: v.pipe(v.array(point), v.nonEmpty()), firstMark: index })),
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
  markers: v.array(v.object({ name: v.pipe(text, v.nonEmpty()), cell, isFixed: v.optional(flag) })),
  maze: v.optional(
    v.object({ rows: side, cols: side, road: v.instance(Uint8Array), entrance: cell, exit: cell }),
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
  probeCalls: v.array(v.object({ count: index, depth: index, recursive: v.array(text) })),
  snapshot: v.optional(snapshot),
});

/**
 * The trace in a worker's message, with the columns that came `ahead` of it, unless it is malformed.
 * The sites are the program's own, if it has any.
 */
export function readTrace(data: unknown, program: Program, ahead: object = {}): Trace | undefined {
  const [rest, columns] = [v.safeParse(schema, data), v.safeParse(sentAhead, ahead)];
  if (!rest.success || !columns.success) return undefined;
  const { steps = rest.output.steps, callCells = rest.output.callCells, ...large } = columns.output;
  const marks = { ...rest.output.marks, ...large };
  const sites = program.sites.length > 0 ? program.sites : rest.output.sites;
  const trace: Trace = { ...rest.output, steps, callCells, marks, sites };
  return isSound(trace, program.source) ? trace : undefined;
}
