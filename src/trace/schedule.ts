import { countWhile } from "./bisect.ts";
import { atEnd, START, type Position } from "./position.ts";
import { Mark, type Trace } from "./trace.ts";

/** All in seconds, at Python's default speed. */
const PER_CELL = 0.14;
const PER_RIGHT_ANGLE = 0.12;
const PER_FIGURE = 0.06;
const PER_SQUARE = 0.06;
const PER_FRAME = 1 / 30;
const PER_STEP = { least: 0.003, most: 0.25 };
/** A run with few steps lingers on each, and a long one is hurried, to stay between these. */
const PLAYING_TIME = { least: 1.5, most: 40 };
/** A longer pause would look as if playing had stopped. */
const LONGEST_SLEEP = 3;
/** Without a board, this many units count as a cell. */
const NOMINAL_CELL = 40;

/** When each moment of a run comes, if it is played at normal speed. */
export interface Schedule {
  duration: number;
  timeOf(position: Position): number;
  positionAt(time: number): Position;
}

export function scheduleOf(trace: Trace): Schedule {
  const { marks, steps } = trace;
  const count = marks.kind.length;
  const durations = new Float64Array(count);
  let drawingTime = 0;
  for (let i = 0; i < count; i++) drawingTime += durations[i] = durationOf(trace, i);

  const isTracerOff = count > 0 && !trace.pens[marks.pen[count - 1]].animated;
  const leisurely = Math.min(PER_STEP.most, PLAYING_TIME.least / steps.length);
  const stepTime = isTracerOff ? 1e-7 : Math.max(PER_STEP.least, leisurely);
  const hurry = Math.max(1, (steps.length * stepTime + drawingTime) / PLAYING_TIME.most);
  addSleeps(trace, durations, hurry);

  const inkTimes = new Float64Array(count + 1);
  for (let i = 0; i < count; i++) inkTimes[i + 1] = inkTimes[i] + durations[i];
  const natural = steps.length * stepTime + inkTimes[count];
  // A step's marks are made in the middle of its time.
  const startOf = (mark: number): number => (marks.step[mark] + 0.5) * stepTime + inkTimes[mark];

  function timeOf({ step, ink }: Position): number {
    const mark = Math.ceil(ink) - 1;
    const isInStep = mark >= 0 && marks.step[mark] === step;
    const undone = mark < 0 ? 0 : (mark + 1 - ink) * durations[mark];
    return ((step + (isInStep ? 0.5 : 0.25)) * stepTime + inkTimes[mark + 1] - undone) / hurry;
  }

  function positionAt(playedTime: number): Position {
    const time = playedTime * hurry;
    if (time >= natural) return atEnd(trace);
    if (time <= 0) return START;
    const begun = countWhile(count, (mark) => startOf(mark) <= time);
    const done = begun > 0 ? (time - startOf(begun - 1)) / durations[begun - 1] : 1;
    if (done < 1) return { step: marks.step[begun - 1], ink: begun - 1 + done };
    return { step: Math.floor((time - inkTimes[begun]) / stepTime), ink: begun };
  }

  return { duration: natural / hurry, timeOf, positionAt };
}

/** Sleeps are the sketch's own pace, so they are lengthened by as much as playing is hurried. */
function addSleeps({ marks, pens }: Trace, durations: Float64Array, hurry: number): void {
  /** While the tracer is off, the latest `update()`, whose frame is the one to hold on the stage. */
  let frame = -1;
  for (let i = 0; i < durations.length; i++) {
    const kind = marks.kind[i];
    if (kind === Mark.Update) frame = i;
    else if (frame >= 0 && pens[marks.pen[i]].animated) frame = -1;
    if (kind !== Mark.Sleep) continue;
    const seconds = Math.max(0, Math.min(LONGEST_SLEEP, marks.amount[i]));
    durations[frame < 0 ? i : frame] += seconds * hurry;
  }
}

function durationOf({ marks, pens, board }: Trace, i: number): number {
  const { speed, animated } = pens[marks.pen[i]];
  if (!animated) return marks.kind[i] === Mark.Update ? PER_FRAME : 0;
  const slowness = speed === 0 ? 0.1 : 3 / speed;
  switch (marks.kind[i]) {
    case Mark.Line:
    case Mark.Jump: {
      const length = Math.hypot(marks.x[i] - marks.fromX[i], marks.y[i] - marks.fromY[i]);
      const cells = Math.min(
        length / (board?.size ?? NOMINAL_CELL),
        marks.kind[i] === Mark.Jump ? 3 : 10,
      );
      return cells * PER_CELL * slowness;
    }
    case Mark.Turn:
      return Math.min(Math.abs(marks.amount[i]) / 90, 8) * PER_RIGHT_ANGLE * slowness;
    case Mark.Paint:
    case Mark.Erase:
      return PER_SQUARE;
    case Mark.Remove:
      // The walk back along an undone line takes the time.
      return marks.kind[marks.amount[i]] === Mark.Line ? 0 : PER_FIGURE * slowness;
    case Mark.Reveal:
      return PER_SQUARE / 9;
    case Mark.Appear:
    case Mark.Sleep:
    case Mark.Wait:
    case Mark.Unwait:
      return 0;
    default:
      return PER_FIGURE * slowness;
  }
}
