// What a prediction can ask about a run: where to pause, and what the answer is.
import type { Cell } from "../maze/grid.ts";
import { findLoggedCall, type CallLog } from "./call-log.ts";
import { nameOfCall } from "./call-text.ts";
import { callTreeOf } from "./call-tree.ts";
import { cellMovesOf } from "./moves.ts";
import { afterMark, atStep, START, type Position } from "./position.ts";
import { Mark, type Trace } from "./trace.ts";

export const SUBJECTS = ["move", "return", "print", "call"] as const;

export interface Ask {
  /** Where a move goes, what a call returns, what a printed line says, or which call comes next. */
  about: (typeof SUBJECTS)[number];
  /** Which one, from 1. Calls are those of the call tree, without helpers. */
  number: number;
}

export interface Asked {
  /** Any later, and the calls and variables would give the answer away. */
  pause: Position;
  /** Where the answer has just been seen. */
  reveal: Position;
  /** Undefined until there is a log, or if the call has no result. */
  answerIn(log?: CallLog): Cell | string | undefined;
}

/** Whether the answer is in the log of calls. */
export function isAboutCalls({ about }: Ask): boolean {
  return about === "return" || about === "call";
}

export function countAskable(trace: Trace, about: Ask["about"]): number {
  if (about === "move") return cellMovesOf(trace).length;
  return about === "print" ? trace.output.length : callTreeOf(trace, "recursive").start.length;
}

export function findAsked(trace: Trace, { about, number }: Ask): Asked | undefined {
  const index = number - 1;
  if (index >= countAskable(trace, about)) return undefined;
  if (about === "move") return askMove(trace, index);
  return about === "print" ? askPrint(trace, index) : askCall(trace, index, about);
}

function askMove(trace: Trace, index: number): Asked {
  const moves = cellMovesOf(trace);
  const [previous, { mark, to }] = [moves[index - 1]?.mark ?? -1, moves[index]];
  const asked = { reveal: afterMark(trace, mark), answerIn: () => to };
  // If the next cell comes from a stack or queue, pause after the last cell was added to it.
  const lastToJoin = trace.marks.kind.lastIndexOf(Mark.Wait, mark);
  if (lastToJoin <= previous)
    return { ...asked, pause: previous < 0 ? START : afterMark(trace, previous) };
  const joined = atStep(trace, trace.marks.step[lastToJoin] + 1);
  return { ...asked, pause: joined.ink <= mark ? joined : afterMark(trace, lastToJoin) };
}

function askPrint(trace: Trace, index: number): Asked {
  const { step, text } = trace.output[index];
  const afterPrevious = (trace.output[index - 1]?.step ?? -1) + 1;
  return {
    pause: atStep(trace, Math.min(step, afterPrevious)),
    reveal: atStep(trace, step + 1),
    answerIn: () => text,
  };
}

function askCall(trace: Trace, call: number, about: "return" | "call"): Asked {
  const { start, end } = callTreeOf(trace, "recursive");
  if (about === "return") {
    return {
      pause: atStep(trace, start[call]),
      reveal: atStep(trace, end[call]),
      answerIn: (log) => findLoggedCall(log, start[call])?.result,
    };
  }
  return {
    pause: atStep(trace, start[call - 1] ?? 0),
    reveal: atStep(trace, start[call]),
    answerIn(log) {
      const args = findLoggedCall(log, start[call])?.args;
      return args && `${nameOfCall(trace, start[call])}(${args.join(", ")})`;
    },
  };
}

const SYNONYMS = new Map(
  Object.entries({ "(": "[", ")": "]", True: "true", False: "false", None: "null", "。": "." }),
);
/** A guess at a fraction need only be as exact as the call tree shows it. */
const TOLERANCE = 1e-3;

/** What people type around an answer, as in "return 24", "f(3) = 6", "31 lines" or "24.". */
const LEAD_IN =
  /^\s*(?:(?:it )?(?:returns?|prints?)\b|返回|打印|[\p{L}_]\w*\(.*\)\s*(?:=+|->|→|is\b))/iu;
const UNIT = /(?<=^\s*-?[\d.]+)\s*\p{L}+\s*$/u;
const FULL_STOP = /[.;。]\s*$/;

/** Whether a typed guess says what the answer does, however it spaces, quotes and brackets it. */
export function isSameAnswer(guess: string, answer: string, about: Ask["about"]): boolean {
  // A result's capitals may be the very point of the question.
  const tokens = (text: string): string[] =>
    tokensOf(text).map((token) => (about === "return" ? token : token.toLowerCase()));
  const wanted = tokens(answer);
  const ways = [wanted];
  // The name of the function may be left out, and then its brackets too.
  if (about === "call") ways.push(wanted.slice(0, -1), wanted.slice(1), wanted.slice(2, -1));
  const bare = guess
    .normalize("NFKC")
    .replace(FULL_STOP, "")
    .replace(LEAD_IN, "")
    .replace(UNIT, "");
  // A word may run into its number, as in "out1", or be set off by a comma.
  const apart = bare.replace(/(?<=\p{L}),?\s*(?=\d)/gu, " ");
  return [guess, bare, apart]
    .map(tokens)
    .some((typed) =>
      ways.some(
        (way) =>
          way.length === typed.length && way.every((token, i) => isSameToken(typed[i], token)),
      ),
    );
}

function tokensOf(text: string): string[] {
  // NFKC makes plain the full-width digits and brackets of a Chinese keyboard.
  const plain = text.normalize("NFKC").replace(/["'“”‘’]|,(?=\s*[)\]])/g, "");
  const tokens = plain.match(/\d+(?:\.\d+)?(?![\p{L}_\d])|[\p{L}\p{N}_]+|\S/gu) ?? [];
  return tokens.map((token) => SYNONYMS.get(token) ?? token);
}

function isSameToken(typed: string, wanted: string): boolean {
  if (typed === wanted) return true;
  if (!/^\d+\.\d+$/.test(wanted)) return typed.replace(/\.0+$/, "") === wanted;
  const isLong = /\.\d{5}/.test(wanted);
  return Math.abs(Number(typed) - Number(wanted)) <= (isLong ? TOLERANCE * Number(wanted) : 0);
}
