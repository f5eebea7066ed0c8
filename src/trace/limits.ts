import type { Problem, Trace } from "./trace.ts";

/** What one run may use. They count work, not time, so a slow computer gives the same verdict. */
export const LIMITS = {
  /** A plain statement is one step; one that calls, allocates or copies counts as several. */
  steps: 80_000_000,
  /** Steps on the timeline. Only a loop of the plainest statements gets here first. */
  recordedSteps: 25_000_000,
  /** Open calls. A recursion through a callback makes two for each of its levels. */
  depth: 300_000,
  marks: 2_000_000,
  /** On a board with more cells, each of the first `newCells` that a run reaches raises four limits. */
  hugeBoardCells: 500 * 500,
  newCells: 1001 * 1001,
  perNewCell: { steps: 200, recordedSteps: 30, depth: 1, marks: 1 },
  printedLines: 10_000,
  printedLineLength: 10_000,
  /** The longest string that a sketch may build. */
  textLength: 20_000_000,
  controls: 40,
  /** Of one control. */
  choices: 200,
  /** The name of a control or a marker. */
  nameLength: 100,
  /** What `write` shows at once, and a control's default or choice. */
  labelLength: 1000,
  boardSide: 2001,
  sourceLength: 200_000,
  /** Of a value among the variables or in the call tree. */
  previewLength: 80,
  /** Different arguments and results in a log of calls, and their total length. */
  loggedTexts: 500_000,
  loggedCharacters: 40_000_000,
  // These two do depend on the computer, so a run that meets one gets no verdict.
  /** Seconds without a step, as in one slow regular expression. */
  stalledSeconds: 12,
  /** Seconds for a run that nobody is watching, and so nobody would stop. */
  unattendedSeconds: 60,
} as const;

const CUT_OFF: unknown[] = ["run.lost", "run.notFetched", "run.noWebAssembly", "limit.stuck"];

/** Whether the host gave a run up, because it stalled or had no worker. Nothing of it is left. */
export function wasCutOff({ problem }: Trace): boolean {
  return CUT_OFF.includes(problem?.message.key);
}

/** What ended a run, if on another computer or at another moment it might have gone on. */
export function findInterruption(trace: Trace): Problem | undefined {
  if (wasCutOff(trace)) return trace.problem;
  const ofProbes = trace.readings.map((reading) =>
    "problem" in reading ? reading.problem : undefined,
  );
  return [trace.problem, ...ofProbes].find((problem) => problem?.message.key === "limit.clock");
}
