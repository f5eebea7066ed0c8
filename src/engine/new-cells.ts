// The limits that stop an endless sketch in a second would also stop a correct one on a huge board.
// So there, each newly reached cell raises them. An endless loop soon reaches no new cells.
import type { Board } from "../maze/board.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Scenery } from "../trace/trace.ts";
import { raiseLimits } from "./meter.ts";

// Taken now, since a sketch may replace it with a function that records steps.
const { round } = Math;

/** Follows which cells of a run's board have been reached. */
export class NewCells {
  /** How many have raised the limits. */
  count = 0;
  #isReached: Uint8Array | undefined;

  constructor(private readonly scenery: Scenery) {}

  reachPoint(x: number, y: number): void {
    const { board } = this.scenery;
    if (!isHuge(board)) return;
    const [r, c] = [round((board.y0 - y) / board.size), round((x - board.x0) / board.size)];
    if (c >= 0 && c < board.cols) this.reachSquare(r * board.cols + c);
  }

  /** Squares count row by row. */
  reachSquare(square: number): void {
    const { board } = this.scenery;
    if (!isHuge(board) || this.count === LIMITS.newCells) return;
    this.#isReached ??= new Uint8Array(board.rows * board.cols);
    if (this.#isReached[square] !== 0) return;
    this.#isReached[square] = 1;
    this.count++;
    raiseLimits();
  }
}

function isHuge(board: Board | undefined): board is Board {
  return board !== undefined && board.rows * board.cols > LIMITS.hugeBoardCells;
}
