import { emptyMarks, emptyTrace, Mark, type Marks, type Trace } from "../trace/trace.ts";

/** These leave nothing on the paper, and would spell out the turtle's commands. */
const UNSEEN: number[] = [Mark.Jump, Mark.Turn, Mark.Appear, Mark.Update];

/** What a run drew, printed and was probed for, with nothing that tells of its code. */
export function drawingOf(trace: Trace): Trace {
  const { pens, labels, backgrounds, board, given, maze, markers, readsMaze, hasSquares } = trace;
  const kept: number[] = [];
  /** How many kept marks come before each of the run's. */
  const placeOf = Array.from(trace.marks.kind, (kind, i) =>
    UNSEEN.includes(kind) ? kept.length : kept.push(i) - 1,
  );
  const marks = emptyMarks(kept.length);
  for (const column of Object.keys(marks) as (keyof Marks)[]) {
    if (column !== "step") marks[column].set(kept.map((i) => trace.marks[column][i]));
  }
  marks.kind.forEach((kind, i) => {
    if (kind === Mark.ClearStamp) marks.amount[i] = placeOf[marks.amount[i]];
  });

  return {
    ...emptyTrace(),
    ...{ marks, pens, labels, backgrounds, board, given, maze, markers, readsMaze, hasSquares },
    fills: trace.fills.map(({ points, firstMark }) => ({ points, firstMark: placeOf[firstMark] })),
    output: trace.output.map(({ text }) => ({ text, step: 0 })),
    params: trace.params.map(({ name, value }) => ({ name, value, initial: value })),
    readings: trace.readings.map((reading) =>
      "problem" in reading ? { problem: { message: reading.problem.message } } : reading,
    ),
  };
}
