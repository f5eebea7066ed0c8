import type { Program } from "../compile/program.ts";
import type { Place } from "../trace/trace.ts";
import { shorten } from "./format.ts";
import { drive } from "./heap-stack.ts";

/** The name under which the sketch's code appears in stack traces. */
export const SCRIPT_NAME = "turtle-maze-sketch.js";

const QUOTE_LENGTH = 60;

/** Frames below `drive` are not those of the call that failed, which waits on the heap. */
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)|^\\s*(?:at )?${drive.name}(?: \\(|@)`, "m");

/** The innermost piece of source behind the topmost frame of the sketch in the stack trace. */
export function findPlace(thrown: unknown, { code, spans }: Program): Place | undefined {
  const frame = thrown instanceof Error ? FRAME.exec(String(thrown.stack)) : null;
  if (!frame?.[1]) return undefined;
  const linesBefore = code.split(/[\n\u2028\u2029]/, Number(frame[1]) - 1);
  const offset = linesBefore.reduce((sum, line) => sum + line.length + 1, Number(frame[2]) - 1);
  return spans.findLast(({ from, to }) => from <= offset && offset < to)?.place;
}

/** The code at a place, on one short line. A property comes with the object that it belongs to. */
export function quote(place: Place | undefined, { source, spans }: Program): string {
  if (!place) return "";
  const owner =
    source[place.from - 1] === "."
      ? spans.findLast((span) => span.place.to === place.to && span.place.from < place.from)?.place
      : undefined;
  const whole = owner && source.slice(owner.from, owner.to);
  const fits = whole && whole.length <= QUOTE_LENGTH && !whole.includes("\n");
  const [line] = (fits ? whole : source.slice(place.from, place.to)).split("\n", 1);
  // A backtick would end the message's code span.
  return shorten(line.trimEnd(), QUOTE_LENGTH).replaceAll("`", "'");
}
