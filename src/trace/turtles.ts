import { centreOf } from "../maze/board.ts";
import { cellAt } from "../maze/square-facts.ts";
import type { Point, Pose } from "../turtle/paper.ts";
import { isWalk } from "./position.ts";
import { Mark, type Drawing, type RecordedPen, type Trace } from "./trace.ts";

export interface TurtleState {
  pen: RecordedPen;
  pose: Pose;
}

/** More turtles than this would only hide the picture. */
const MOST_TURTLES = 200;

/** The pose of the turtle that is making a mark, or made the last one, when there is this much ink. */
export function poseAt({ marks }: Drawing, ink: number): Pose {
  const i = Math.ceil(ink) - 1;
  if (i < 0) return { x: 0, y: 0, heading: 0 };
  const undone = i + 1 - ink;
  return {
    x: marks.x[i] + (marks.fromX[i] - marks.x[i]) * undone,
    y: marks.y[i] + (marks.fromY[i] - marks.y[i]) * undone,
    heading: marks.heading[i] - (marks.kind[i] === Mark.Turn ? marks.amount[i] * undone : 0),
  };
}

/** Every turtle made so far, the one that acted last coming first. */
export function turtlesAt(trace: Trace, ink: number): TurtleState[] {
  const { marks, pens } = trace;
  const made = Math.ceil(ink);
  const missing = new Set<number>();
  // Pens are listed in order of first use, so those used so far come first.
  let lastPen = -1;
  for (let i = 0; i < made && lastPen < pens.length - 1; i++)
    lastPen = Math.max(lastPen, marks.pen[i]);
  for (let pen = 0; pen <= lastPen; pen++) if (pens[pen].turtle >= 0) missing.add(pens[pen].turtle);

  const turtles: TurtleState[] = [];
  for (let i = made - 1; i >= 0 && missing.size > 0 && turtles.length < MOST_TURTLES; i--) {
    const pen = pens[marks.pen[i]];
    if (!missing.delete(pen.turtle)) continue;
    const pose = poseAt(trace, Math.min(ink, i + 1));
    turtles.push({ pen, pose: trace.board ? { ...pose, heading: facing(trace, i, pose) } : pose });
  }
  return trace.hasSquares && turtles.length === 0 ? painterAt(trace, made) : turtles;
}

/** A sketch that only paints has no turtle, so one stands in on the latest square until the end. */
function painterAt({ marks, pens, board }: Trace, made: number): TurtleState[] {
  if (made === marks.kind.length) return [];
  const points: Point[] = [];
  for (let i = made - 1; i >= 0 && points.length < 2; i--) {
    const isPainting = marks.kind[i] === Mark.Paint || marks.kind[i] === Mark.Erase;
    if (isPainting) points.push(centreOf(board!, cellAt(board!, marks.amount[i])));
  }
  if (points.length === 0) return [];
  const [[x, y], [fromX, fromY] = [x, y]] = points;
  const heading = Math.round(Math.atan2(y - fromY, x - fromX) / (Math.PI / 2)) * 90;
  return [{ pen: { ...pens[0], visible: true, shape: "turtle" }, pose: { x, y, heading } }];
}

/** `goto` does not turn the turtle, but one that slid sideways through a maze would look wrong. */
function facing(trace: Trace, mark: number, pose: Pose): number {
  const { marks } = trace;
  const isStandingStill = (i: number): boolean => marks.kind[i] === Mark.Line && !isWalk(trace, i);
  let i = mark;
  while (i > Math.max(0, mark - 4) && isStandingStill(i)) i--;
  if (marks.kind[i] !== Mark.Line || !isWalk(trace, i)) return pose.heading;
  return (Math.atan2(marks.y[i] - marks.fromY[i], marks.x[i] - marks.fromX[i]) * 180) / Math.PI;
}
