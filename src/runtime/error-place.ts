import type { Program } from "../compile/program.ts";
import { unpackSpans } from "../compile/spans.ts";
import { shorten } from "../messages/text.ts";
import type { Place } from "../trace/trace.ts";
import { drive } from "./heap-stack.ts";

/** The name under which the sketch's code appears in stack traces. */
export const SCRIPT_NAME = "turtle-maze-sketch.js";

const QUOTE_LENGTH = 60;

/** Frames below `drive` are not those of the call that failed, which waits on the heap. */
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)|^\\s*(?:at )?${drive.name}(?: \\(|@)`, "m");

/** SpiderMonkey's words for a look inside `null` or `undefined`. The group is a key that is text. */
const FAILED_ACCESS = /^can't access property (?!Symbol\.)(?:"(.*?)")?/;
/** Its words for a call of a variable that holds no function. */
const FAILED_CALL = /^([^\s.(]+) is not a function$/;

/** The innermost piece of source behind the topmost frame of the sketch in the stack trace. */
export function findPlace(thrown: unknown, program: Program): Place | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const frame = FRAME.exec(String(thrown.stack));
  if (!frame?.[1]) return undefined;
  const { code } = program;
  const spans = unpackSpans(program.spans);
  const linesBefore = code.split(/[\n\u2028\u2029]/, Number(frame[1]) - 1);
  const offset = linesBefore.reduce((sum, line) => sum + line.length + 1, Number(frame[2]) - 1);
  const place = spans.findLast(({ from, to }) => from <= offset && offset < to)?.place;
  return place && (findCulprit(String(thrown.message), place, program) ?? place);
}

/** SpiderMonkey points at the start of `a.b.c` and at the whole of `f(1)`. Its words say more. */
function findCulprit(words: string, near: Place, program: Program): Place | undefined {
  const { source } = program;
  const spans = unpackSpans(program.spans);
  const placeAt = (from: number, to: number): Place | undefined =>
    spans.find(({ place }) => place.from === from && place.to === to)?.place;

  const callee = FAILED_CALL.exec(words)?.[1];
  if (callee && source.startsWith(callee, near.from))
    return placeAt(near.from, near.from + callee.length);

  const access = FAILED_ACCESS.exec(words);
  if (!access) return undefined;
  const linkEnding = (ending: string): Place | undefined =>
    spans.findLast(
      ({ place }) =>
        place.from === near.from && place.to >= near.to && source.endsWith(ending, place.to),
    )?.place;
  const key = access[1];
  const dotted = key && linkEnding(`.${key}`);
  return dotted ? placeAt(dotted.to - key.length, dotted.to) : linkEnding("]");
}

/** The code at a place, on one short line. A property comes with the object that it belongs to. */
export function quote(place: Place | undefined, { source, spans }: Program): string {
  if (!place) return "";
  const owner =
    source[place.from - 1] === "."
      ? unpackSpans(spans).findLast(
          (span) => span.place.to === place.to && span.place.from < place.from,
        )?.place
      : undefined;
  const whole = owner && source.slice(owner.from, owner.to);
  const fits = whole && whole.length <= QUOTE_LENGTH && !whole.includes("\n");
  const [line] = (fits ? whole : source.slice(place.from, place.to)).split("\n", 1);
  // A backtick would end the message's code span.
  return shorten(line.trimEnd(), QUOTE_LENGTH).replaceAll("`", "'");
}
