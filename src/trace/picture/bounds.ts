import { WORLD_SIZE } from "../../turtle/paper.ts";
import type { Trace } from "../trace.ts";
import { LEAVES_INK } from "./paint-ink.ts";

/** Half the width and half the height of a view that is centred on the origin. */
export interface Reach {
  x: number;
  y: number;
}

const HALF_WORLD = WORLD_SIZE / 2;
/** Room for the board's numbers. */
const BOARD_MARGIN = 36;

/** The whole world; or, with a board, just the part that holds the board and the ink. */
export function reachOf({ board, marks, pens, labels }: Trace): Reach {
  if (!board || labels.length > 0) return { x: HALF_WORLD, y: HALF_WORLD };
  let x = (board.cols * board.size) / 2 + BOARD_MARGIN;
  let y = (board.rows * board.size) / 2 + BOARD_MARGIN;
  for (let i = 0; i < marks.kind.length; i++) {
    if (!LEAVES_INK[marks.kind[i]]) continue;
    const radius = pens[marks.pen[i]].width / 2;
    x = Math.max(
      x,
      Math.min(HALF_WORLD, Math.max(Math.abs(marks.x[i]), Math.abs(marks.fromX[i])) + radius),
    );
    y = Math.max(
      y,
      Math.min(HALF_WORLD, Math.max(Math.abs(marks.y[i]), Math.abs(marks.fromY[i])) + radius),
    );
  }
  return { x, y };
}
