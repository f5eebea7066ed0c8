/** What one run may use. They count work, not time, so a slow computer gives the same verdict. */
export const LIMITS = {
  /** A plain statement is one step; one that calls, allocates or copies counts as several. */
  steps: 60_000_000,
  /** Steps on the timeline. Only a loop of the plainest statements gets here first. */
  recordedSteps: 25_000_000,
  /** Open calls. A recursion through a callback makes two for each of its levels. */
  depth: 300_000,
  marks: 2_000_000,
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
  /** The backstop for work that no step accounts for. */
  seconds: 10,
} as const;
