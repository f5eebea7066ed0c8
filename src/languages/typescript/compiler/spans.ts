// There is a span for every node, and only an error needs them. As objects they would be most of
// the cost of sending a program to its worker, so they travel as numbers.
import type { Place } from "../../../trace/trace.ts";

/** A stretch of generated code, and the source that it came from. */
export interface Span {
  from: number;
  to: number;
  place: Place;
}

const NUMBERS_PER_SPAN = 6;

/** Outer spans come before the spans inside them. */
export type PackedSpans = Int32Array;

/** Adds a span that starts at `from`, and returns the index at which to put its end. */
export function openSpan(numbers: number[], from: number, place: Place): number {
  return numbers.push(place.line, place.column, place.from, place.to, from, from) - 1;
}

export function countSpans(packed: PackedSpans): number {
  return packed.length / NUMBERS_PER_SPAN;
}

let latest: { packed: PackedSpans; spans: Span[] } | undefined;

/** Uses nothing that the sketch may have replaced, or that it would be charged for. */
export function unpackSpans(packed: PackedSpans): Span[] {
  if (latest?.packed === packed) return latest.spans;
  const spans: Span[] = [];
  for (let at = 0; at < packed.length;) {
    const place = {
      line: packed[at++],
      column: packed[at++],
      from: packed[at++],
      to: packed[at++],
    };
    spans[spans.length] = { from: packed[at++], to: packed[at++], place };
  }
  latest = { packed, spans };
  return spans;
}
