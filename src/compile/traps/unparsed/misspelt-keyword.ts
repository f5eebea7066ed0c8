import { message } from "../../../messages/message.ts";
import { nearestNames } from "../../../messages/spelling.ts";
import { rewrite } from "../fixes.ts";
import { KEYWORDS, SKETCH_NAMES } from "../sketch-names.ts";
import type { Slip } from "./slip.ts";

/** The offset at which the parser gives up on a source, or Infinity if it does not. */
export type FindStop = (source: string) => number;

/** Each guess costs a parse. */
const MOST_GUESSES = 3;

/** A word before the stop, on its line, with which as a keyword the parser would get further. */
export function findMisspeltKeyword(
  source: string,
  code: string,
  stop: number,
  findStop: FindStop,
): Slip | undefined {
  const start = source.lastIndexOf("\n", stop - 1) + 1;
  const [line] = code.slice(start).split("\n", 1);
  const guesses = [...line.matchAll(/(?<![.\w$])[a-z]+\b/gi)]
    .filter(({ 0: name, index }) => start + index <= stop && !isKnown(name, code))
    .flatMap(({ 0: name, index }) =>
      nearestNames(name, KEYWORDS).map((better) => ({ name, better, from: start + index })),
    );

  for (const { name, better, from } of guesses.slice(-MOST_GUESSES)) {
    const to = from + name.length;
    const mended = source.slice(0, from) + better + source.slice(to);
    if (findStop(mended) <= stop + better.length - name.length) continue;
    return {
      range: [from, to],
      message: message("syntax.misspeltKeyword", { name, better }),
      fix: rewrite([from, to], better),
    };
  }
  return undefined;
}

/** `left size` lacks its brackets, and is no slip for `let size`. */
function isKnown(name: string, code: string): boolean {
  if (name === "Function") return false;
  const isDeclared = new RegExp(`\\b(let|const|var|function) +${name}\\b`).test(code);
  return isDeclared || KEYWORDS.includes(name) || SKETCH_NAMES.has(name);
}
