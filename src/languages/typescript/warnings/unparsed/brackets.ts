// The parser notices a lost bracket late, often on the last line. Wherever brackets and indentation
// disagree, this tries adding or removing one bracket, and picks the edit that agrees best.
import { message } from "../../../../messages/message.ts";
import { add, remove, type SyntaxMistake } from "../finding.ts";

const OPENERS = "([{";
const CLOSERS = ")]}";
/** Each edit that is tried costs a pass over the sketch, so a long sketch gets fewer. */
const MOST_CHARACTERS_READ = 300_000;
/** A bracket out of place says more than a line that is indented oddly, which counts as 1. */
const BRACKET_PENALTY = 2;
/** A line that starts like this goes on from the one before, however it is indented. */
const CONTINUATION = /^([?:]|\.\w|&&|\|\|)/;

interface Edit {
  action: "close" | "open" | "remove";
  /** The closing bracket of the pair concerned. */
  closer: string;
  /** Where to add or remove, and which character to blame. */
  at: number;
  blamed: number;
  insert: string;
}

interface OpenBracket {
  at: number;
  closer: string;
  /** That of the statement which it belongs to, and that of the first line inside it. */
  indent: string;
  innerIndent?: string;
}

interface Layout {
  /** How badly brackets and indentation disagree, and the edits that might help. */
  penalty: number;
  edits: Edit[];
  /** The offset of each `}` that stands further left than its block. */
  strays: number[];
}

export function measureLayout(code: string): Layout {
  const edits: Edit[] = [];
  const strays: number[] = [];
  const sketch: OpenBracket = { at: -1, closer: "", indent: "" };
  const open = [sketch];
  let penalty = 0;
  let previous = { end: 0, text: "" };
  /** For each kind of bracket, the offset of the latest that closed one from an earlier line. */
  const latest = new Map<string, number>();

  function tryClosing(at: number): void {
    const { at: blamed, closer, indent } = open.at(-1)!;
    if (closer) edits.push({ action: "close", closer, at, blamed, insert: `\n${indent}${closer}` });
  }

  function tryRemoving(...offsets: number[]): void {
    for (const at of [...latest.values(), ...offsets])
      edits.push({ action: "remove", closer: code[at], at, blamed: at, insert: "" });
  }

  function tryOpening(): void {
    const at = previous.end - previous.text.length + previous.text.trimEnd().length;
    if (/[;{}]/.test(code[at - 1])) return;
    // Only after a name can a `(` be missing. Elsewhere a long line has just been broken.
    for (const closer of /\w/.test(code[at - 1]) ? CLOSERS : "]}")
      edits.push({ action: "open", closer, at, blamed: at - 1, insert: ` ${openerOf(closer)}` });
  }

  function checkLine(indent: string, start: number): void {
    const block = open.at(-1)!;
    const depth = indent.length - block.indent.length;
    const closes = CLOSERS.includes(code[start]);
    if (!closes) block.innerIndent ??= indent;
    // A block whose lines were never indented gives no hint of where it ends.
    const isFlat = block === sketch || (block.closer === "}" && block.innerIndent === block.indent);
    const isTooShallow = depth < 0 || (depth === 0 && !closes && !isFlat);
    const isTooDeep = closes ? depth > 0 : indent.length > block.innerIndent!.length;
    if (!isTooShallow && !isTooDeep) return;
    penalty += closes ? BRACKET_PENALTY : 1;
    tryRemoving(...(closes ? [start] : []));
    if (isTooShallow && code[start] === "}") strays.push(start);
    if (isTooShallow) tryClosing(previous.end);
    else tryOpening();
  }

  for (const line of code.matchAll(/^([^\S\r\n]*)(\S.*)/gm)) {
    const text = line[2];
    let indent = line[1];
    const start = line.index + indent.length;
    const continuesText = text[0] === '"' && indent === "";
    if (!continuesText && !CONTINUATION.test(text)) checkLine(indent, start);
    for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
      const at = start + index;
      if (OPENERS.includes(bracket)) {
        open.push({ at, closer: CLOSERS[OPENERS.indexOf(bracket)], indent });
      } else if (bracket === open.at(-1)!.closer) {
        const closed = open.pop()!;
        if (closed.at < start) latest.set(bracket, at);
        // A `{` after a condition of several lines belongs to the first of them.
        if (bracket !== "}") indent = closed.indent;
      } else {
        penalty += BRACKET_PENALTY;
        tryClosing(at);
        tryRemoving(at);
      }
    }
    previous = { end: start + text.length, text };
  }
  tryClosing(previous.end);
  return { penalty: penalty + BRACKET_PENALTY * (open.length - 1), edits, strays };
}

function openerOf(closer: string): string {
  return OPENERS[CLOSERS.indexOf(closer)];
}

function applied(text: string, { action, at, insert }: Edit): string {
  return text.slice(0, at) + insert + text.slice(action === "remove" ? at + 1 : at);
}

/** Of the edits that bring the counts of opening and closing brackets closer, the best one. */
export function findBestEdit(code: string): (Edit & { penalty: number }) | undefined {
  const count = (bracket: string): number => code.split(bracket).length;
  const unclosed = [...CLOSERS].map((closer, i) => count(OPENERS[i]) - count(closer));
  const helps = ({ action, closer }: Edit): boolean =>
    Math.sign(unclosed[CLOSERS.indexOf(closer)]) === (action === "close" ? 1 : -1);
  const edits = measureLayout(code).edits.filter(helps);
  const distinct = new Map(edits.map((edit) => [`${edit.at}${edit.insert}`, edit]));
  return [...distinct.values()]
    .slice(0, MOST_CHARACTERS_READ / code.length)
    .map((edit) => ({ ...edit, penalty: measureLayout(applied(code, edit)).penalty }))
    .sort((a, b) => a.penalty - b.penalty)[0];
}

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

/** `code` is the source without strings and comments, and `stop` is where the parser gave up. */
export function findUnpairedBracket(
  source: string,
  code: string,
  stop: number,
  parses: (source: string) => boolean,
): SyntaxMistake | undefined {
  const edit = findBestEdit(code);
  if (!edit || lineAt(source, edit.blamed) > lineAt(source, stop)) return undefined;
  const { action, closer, at, blamed, insert } = edit;
  const range: SyntaxMistake["range"] = [blamed, blamed + 1];
  const values = { opener: openerOf(closer), closer, line: lineAt(source, at) };
  const isCertain = closer === "}" && edit.penalty < measureLayout(code).penalty;
  const canFix = isCertain && parses(applied(source, edit));
  if (action === "remove") {
    const fix = canFix ? remove(source, range) : undefined;
    return { range, message: message("syntax.unopened", values), fix };
  }
  const fix = canFix ? add(at, insert) : undefined;
  if (action === "open") return { range, message: message("syntax.openerMissing", values), fix };
  // The indentation shows where a block ends only if the block's last line is indented.
  const lastLine = code.slice(code.lastIndexOf("\n", at - 1) + 1, at);
  const isEndKnown = fix && at > blamed + 1 && lastLine.search(/\S/) > insert.length - 2;
  if (isEndKnown) return { range, message: message("syntax.unclosedBlock", values), fix };
  return { range, message: message("syntax.unclosed", values) };
}
