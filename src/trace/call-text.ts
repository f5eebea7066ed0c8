// Calls as they are written for a reader: `fib(3)`, and `return 3 + fib(3)`.
import { findLoggedCall, Outcome, type CallLog, type LoggedCall } from "./call-log.ts";
import { findReturn, type StackFrame } from "./calls.ts";
import type { Steps } from "./depth.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Site } from "./trace.ts";

const SIGNIFICANT_DIGITS = 4;
const BRACKETS: Record<string, string> = { "[": "[…]", "(": "(…)", "{": "{…}" };
/** A comprehension can make any number of calls from one line. */
const MOST_CALLS_OF_A_LINE = 20;

export function nameOfCall({ sites, steps }: Steps, start: number): string {
  return sites[steps[start]]?.call || "function";
}

/** Rounds a long fraction, and leaves out a collection that the log had no room for. */
export function abridge(value: string): string {
  if (value.endsWith("…")) return BRACKETS[value[0]] ?? value;
  if (/["']/.test(value)) return value;
  return value.replace(/\d+\.\d{5,}(?![\de])/g, (digits) => {
    const number = Number(digits);
    return `${Number(number < 100 ? number.toPrecision(SIGNIFICANT_DIGITS) : number.toFixed(1))}`;
  });
}

/** Its arguments are … until they are known. */
export function labelOfCall(run: Steps, start: number, logged?: LoggedCall): string {
  return `${nameOfCall(run, start)}(${logged?.args.map(abridge).join(", ") ?? "…"})`;
}

/** A call that a statement has made. */
interface Made {
  start: number;
  isOpen: boolean;
}

/** The calls that a frame's statement has made by a step. Of many, the first and the one at `next`. */
export function findCallsMade(
  run: Steps,
  { latest }: StackFrame,
  step: number,
  next?: StackFrame,
): Made[] {
  const made: Made[] = [];
  const last = next ? next.start - 1 : Math.min(step, run.steps.length - 1);
  for (let start = latest + 1; start <= last && made.length < MOST_CALLS_OF_A_LINE;) {
    made.push({ start, isOpen: false });
    start = (findReturn(run, start) ?? Infinity) + 1;
  }
  return next ? [...made, { start: next.start, isOpen: true }] : made;
}

export interface Piece {
  text: string;
  /** "answer" is a call that has returned, shown as its result. */
  kind: "code" | "answer" | "open" | "threw";
}

interface Replacement extends Piece {
  from: number;
  to: number;
}

/** The statement that a frame is at, with the calls that it has made written in. */
export function writeStatement(
  run: Steps,
  source: string,
  frame: StackFrame,
  made: Made[],
  log?: CallLog,
): Piece[] {
  const site = run.sites[run.steps[frame.latest]];
  if (!site) return [];
  const found = made.flatMap((call) => findReplacement(run, source, site, call, log) ?? []);
  // An expression that has run more than once has no one answer.
  const isOnce = ({ from, to }: Replacement): boolean =>
    found.filter((other) => other.from === from && other.to === to).length === 1;
  const outermostFirst = found
    .filter((each) => each.kind === "open" || isOnce(each))
    .sort((a, b) => a.from - b.from || b.to - a.to);

  const pieces: Piece[] = [];
  let at = site.from;
  function addCode(to: number): void {
    if (to > at)
      pieces.push({ kind: "code", text: source.slice(at, to).replace(/\s*\n\s*/g, " ") });
  }
  for (const { from, to, kind, text } of outermostFirst) {
    if (from < at) continue;
    addCode(from);
    pieces.push({ kind, text });
    at = to;
  }
  // Of a statement with a body, only the head is wanted.
  const hasBody = run.sites.some(
    ({ from, line }) => line > site.line && from >= at && from < site.to,
  );
  addCode(hasBody ? source.indexOf("\n", at) : site.to);
  return pieces;
}

/**
 * In a `return` that only does arithmetic with its calls, writes in the call's own numbers too:
 * `return n * 6` becomes `return 4 * 6`.
 */
export function withNumbers(pieces: Piece[], variables: Snapshot["frames"][number]): Piece[] {
  const code = pieces.map(({ kind, text }) => (kind === "code" ? text : "0")).join("");
  const isArithmetic =
    /^return\b[\w\s+*/%();-]*$/.test(code) && !/\+\+|--|\w\s+(for|if)\b/.test(code);
  if (!isArithmetic || pieces.every(({ kind }) => kind === "code")) return pieces;

  const numbers = variables.filter(({ preview }) => /^\d+(\.\d+)?$/.test(preview));
  const write = (word: string): string =>
    abridge(numbers.find(({ name }) => name === word)?.preview ?? word);
  return pieces.map((piece) =>
    piece.kind === "code" ? { ...piece, text: piece.text.replace(/\w+/g, write) } : piece,
  );
}

function findReplacement(
  run: Steps,
  source: string,
  statement: Site,
  { start, isOpen }: Made,
  log?: CallLog,
): Replacement | undefined {
  const logged = findLoggedCall(log, start);
  if (!logged?.origin) return undefined;
  const [from, to] = logged.origin;
  if (from < statement.from || to > statement.to) return undefined;
  // In `list.map(f)` it is `map` that calls `f`, and the expression's value is not that of `f`.
  const callee = /^[^(]*?([\p{L}\p{N}_$#]+)\s*(?:<[^(]*>|\?\.)?\(/u.exec(source.slice(from, to));
  if (callee?.[1] !== nameOfCall(run, start)) return undefined;

  const label = labelOfCall(run, start, logged);
  if (isOpen) return { from, to, kind: "open", text: label };
  if (logged.outcome === Outcome.Threw) return { from, to, kind: "threw", text: label };
  if (logged.result === undefined || logged.outcome === Outcome.Yielded) return undefined;
  const isUnused = logged.outcome === Outcome.ReturnedNothing && from === statement.from;
  return { from, to, kind: "answer", text: isUnused ? `${label} ✓` : abridge(logged.result) };
}
