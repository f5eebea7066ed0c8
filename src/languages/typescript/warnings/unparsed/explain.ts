import { message } from "../../../../messages/message.ts";
import { nearestNames } from "../../../../messages/spelling.ts";
import { rewrite, type SyntaxMistake } from "../finding.ts";
import { KEYWORDS, SKETCH_NAMES } from "../sketch-names.ts";
import { findUnpairedBracket } from "./brackets.ts";
import { findWrongCharacters } from "./keyboard.ts";
import { findPastedPython, findPythonSyntax } from "./python-syntax.ts";
import { codeOnly, hasUnendedPiece, VERY_LONG_LINE } from "./scan.ts";

/** The likeliest reason, if it is a known one, why the parser stopped at an offset. */
export function explainUnparsed(
  source: string,
  stop: number,
  findStop: FindStop,
): SyntaxMistake | undefined {
  if (VERY_LONG_LINE.test(source)) return undefined;
  const code = codeOnly(source);
  const parses = (mended: string): boolean => findStop(mended) === Infinity;
  return (
    findMistypedComment(source, stop, findStop) ??
    findPastedPython(source, code) ??
    findWrongCharacters(source) ??
    findPythonSyntax(source, code, stop) ??
    findMisspeltKeyword(source, code, stop, findStop) ??
    (hasUnendedPiece(source) ? undefined : findUnpairedBracket(source, code, stop, parses))
  );
}

/** A comment that starts with one slash or with backslashes, if the parser gets further with `//`. */
function findMistypedComment(
  source: string,
  stop: number,
  findStop: FindStop,
): SyntaxMistake | undefined {
  const start = source.lastIndexOf("\n", stop - 1) + 1;
  const [line] = source.slice(start).split("\n", 1);
  const mark = /(?:^|[;{}])\s*(\/(?![/*])|\\+)/d.exec(line)?.indices![1];
  if (!mark) return undefined;
  const [from, to] = mark.map((offset) => start + offset);
  const mended = `${source.slice(0, from)}//${source.slice(to)}`;
  if (stop < from || findStop(mended) <= start + line.length + 1) return undefined;
  return { range: [from, to], message: message("syntax.oneSlash"), fix: rewrite([from, to], "//") };
}

/** The offset at which the parser gives up on a source, or Infinity if it does not. */
type FindStop = (source: string) => number;

/** Each guess costs a parse. */
const MOST_GUESSES = 3;

/** A word on the error's line that is nearly a keyword, if the parser gets further with the keyword. */
function findMisspeltKeyword(
  source: string,
  code: string,
  stop: number,
  findStop: FindStop,
): SyntaxMistake | undefined {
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

/** `left size` lacks its brackets, and is no typo for `let size`. */
function isKnown(name: string, code: string): boolean {
  if (name === "Function") return false;
  const isDeclared = new RegExp(`\\b(let|const|var|function) +${name}\\b`).test(code);
  return isDeclared || KEYWORDS.includes(name) || SKETCH_NAMES.has(name);
}
