import { message, translate } from "../messages/message.ts";
import type { Language } from "../messages/text.ts";
import type { Probe } from "../runtime/request.ts";
import type { Sketch } from "../runtime/sketch.ts";
import type { Trace } from "../trace/trace.ts";
import type { Case } from "./verdict.ts";

/** A value as JSON can hold it. Whatever JSON lacks is an array that starts with its type's name. */
export type Packed = string | number | boolean | null | Packed[];

/** What a solution did in one case, for a course that is published without its code. */
export interface Recording {
  /** From `keyOf`. */
  key: string;
  inputs: Packed;
  trace: Packed;
}

const NUMBER_LISTS = {
  Uint8Array,
  Uint16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

export function keyOf(inputs: Case = {}, probes: Probe[] = []): string {
  return JSON.stringify([inputs, probes]);
}

/** Stands in for the solution, in the cases that were recorded. */
export function replay(recordings: Recording[], language: Language): Sketch {
  return async (inputs, probes) => {
    const wanted = keyOf(inputs, probes);
    const recording = recordings.find(({ key }) => key === wanted);
    if (!recording) throw new Error(translate(message("check.notRecorded"), language));
    return unpack(recording.trace) as Trace;
  };
}

export function pack(value: unknown): Packed {
  if (value === undefined) return ["undefined"];
  if (Object.is(value, -0)) return ["Number", "-0"];
  if (typeof value === "number" && !Number.isFinite(value)) return ["Number", `${value}`];
  if (typeof value === "bigint") return ["BigInt", `${value}`];
  if (typeof value !== "object" || value === null) return value as Packed;
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const contents = Symbol.iterator in value ? (value as Iterable<unknown>) : Object.entries(value);
  return [type, ...Array.from(contents, pack)];
}

export function unpack(packed: Packed): unknown {
  if (!Array.isArray(packed)) return packed;
  const [type, ...rest] = packed;
  const contents = rest.map(unpack);
  if (type === "undefined") return undefined;
  if (type === "Number") return Number(contents[0]);
  if (type === "BigInt") return BigInt(contents[0] as string);
  if (type === "Array") return contents;
  if (type === "Set") return new Set(contents);
  if (type === "Map") return new Map(contents as [unknown, unknown][]);
  if (`${type}` in NUMBER_LISTS)
    return new NUMBER_LISTS[type as keyof typeof NUMBER_LISTS](contents as number[]);
  return Object.fromEntries(contents as [string, unknown][]);
}
