import { countWhile } from "./bisect.ts";

export const Outcome = {
  /** The run stopped while the call was open. */
  Open: 0,
  Returned: 1,
  /** It returned `undefined` or `None`. */
  ReturnedNothing: 2,
  Threw: 3,
  /** A generator's call ends at each `yield`, and another begins when it resumes. */
  Yielded: 4,
} as const;
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

/** Stands between a call's arguments, which are kept as one text. */
export const SEPARATOR = "\x1f";

/**
 * What calls were given and gave back, which a trace does not hold: call `i` is entry `i` of each
 * column. It comes from running the sketch again.
 */
export interface CallLog {
  /** Each text once, so equal arguments have equal indexes. */
  texts: string[];
  /** The step that began the call. They rise. */
  starts: Uint32Array;
  /** Indexes into `texts`. */
  args: Uint32Array;
  results: Uint32Array;
  outcomes: Uint8Array;
  /** 1 if the arguments' text is all that the call was given: no object behind it, and nothing cut. */
  isWhole: Uint8Array;
  /** Where the expression that made each call begins and ends. Empty in a log of every call. */
  origins: [from: number, to: number][];
}

export interface LoggedCall {
  args: string[];
  outcome: Outcome;
  /** Present if it returned or yielded. */
  result?: string;
  origin?: [from: number, to: number];
}

export function findEntry({ starts }: CallLog, start: number): number | undefined {
  const entry = countWhile(starts.length, (i) => starts[i] < start);
  return starts[entry] === start ? entry : undefined;
}

/** The call that began at a step, if the log has it. */
export function findLoggedCall(log: CallLog | undefined, start: number): LoggedCall | undefined {
  const entry = log && findEntry(log, start);
  if (entry === undefined) return undefined;
  const { texts, args, results, outcomes, origins } = log!;
  const [given, outcome] = [texts[args[entry]], outcomes[entry] as Outcome];
  const hasResult = outcome !== Outcome.Open && outcome !== Outcome.Threw;
  return {
    args: given ? given.split(SEPARATOR) : [],
    outcome,
    result: hasResult ? texts[results[entry]] : undefined,
    origin: origins[entry],
  };
}
