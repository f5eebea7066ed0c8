import type { CompiledProgram } from "../compiler/program.ts";
import { unpackSpans } from "../compiler/spans.ts";
import { shorten } from "../../../messages/text.ts";
import type { Place } from "../../../trace/trace.ts";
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

/** JavaScriptCore's errors that carry the position of some earlier code. */
const MISPLACED = /^(Cannot access uninitialized|Attempted to assign|Spread syntax)/;

/** The innermost piece of source at which the engine says that the sketch failed. */
export function findPlace(thrown: unknown, program: CompiledProgram): Place | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const offset = offsetInStack(thrown, program.code) ?? offsetOnError(thrown, program.code);
  if (offset === undefined) return undefined;
  const spans = unpackSpans(program.spans);
  const place = spans.findLast(({ from, to }) => from <= offset && offset < to)?.place;
  return place && (findCulprit(String(thrown.message), place, program) ?? place);
}

function offsetInStack(error: Error, code: string): number | undefined {
  const frame = FRAME.exec(String(error.stack));
  return frame?.[1] ? offsetAt(code, Number(frame[1]), Number(frame[2])) : undefined;
}

/**
 * JavaScriptCore's stack has no positions in evaluated code, but the error has that of the topmost
 * frame. If that frame is in a script with a URL, it is ours and not the sketch's.
 */
function offsetOnError(error: Error, code: string): number | undefined {
  if (!("line" in error && "column" in error) || "sourceURL" in error) return undefined;
  if (MISPLACED.test(error.message)) return undefined;
  const offset = offsetAt(code, Number(error.line), Number(error.column));
  // It points at the dot before a property, and just after a name or a function that is called.
  const isCall = code[offset] === "(" && error.message.includes("a function");
  if (isCall || error instanceof ReferenceError) return offset - 1;
  return code[offset] === "." ? offset + 1 : offset;
}

function offsetAt(code: string, line: number, column: number): number {
  const linesBefore = code.split(/[\n\u2028\u2029]/, line - 1);
  return linesBefore.reduce((sum, text) => sum + text.length + 1, column - 1);
}

/** SpiderMonkey points at the start of `a.b.c` and at the whole of `f(1)`. Its words say more. */
function findCulprit(words: string, near: Place, program: CompiledProgram): Place | undefined {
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
export function quote(place: Place | undefined, { source, spans }: CompiledProgram): string {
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
