import { signal } from "@preact/signals";
import type { Ends } from "../../maze/file/ends.ts";
import { isInside, isSameCell, type Cell, type Size } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { isRoad, type Roads } from "../../maze/square-facts.ts";
import { courseEnds, type SquareMaze } from "../../maze/squares.ts";

export const ENDS = ["entrance", "exit"] as const;
export const OTHER_END = { entrance: "exit", exit: "entrance" } as const;

/** A wall on each side and a road between them. */
export const LEAST_SIDE = 3;

const FIRST_SIZE: Size = { rows: 11, cols: 15 };
const MOST_UNDOS = 30;

/** A maze whose ends may not be placed yet. */
export type MazeSoFar = Roads & Partial<Ends>;

/** A maze that is being drawn. Its ends are always two different squares of road. */
export class MazeEditor {
  readonly maze = signal(blank(FIRST_SIZE));
  /** What Undo goes back to, latest last. */
  readonly earlier = signal<SquareMaze[]>([]);

  /** What dragging lays down: whatever the last click made. */
  #laysRoad = false;
  /** The mazes that hold no work to lose: those started from, and those that were kept. */
  readonly #saved = new WeakSet([this.maze.value]);

  get isUnsaved(): boolean {
    return !this.#saved.has(this.maze.value);
  }

  markAsSaved(maze: SquareMaze): void {
    this.#saved.add(maze);
  }

  startBlank(): void {
    const { rows, cols } = this.maze.value;
    this.startFrom(blank({ rows: Math.max(rows, LEAST_SIDE), cols: Math.max(cols, LEAST_SIDE) }));
  }

  startFrom(maze: SquareMaze): void {
    this.#commit(withEnds(maze, maze));
    this.markAsSaved(this.maze.value);
  }

  /** Keeps what is drawn inside the bottom and right walls, and moves those. */
  resize(change: Partial<Size>): void {
    const old = this.maze.value;
    const { rows = old.rows, cols = old.cols } = change;
    if (rows === old.rows && cols === old.cols) return;
    const next = walledIn({ rows: Math.max(rows, LEAST_SIDE), cols: Math.max(cols, LEAST_SIDE) });
    const kept = { rows: Math.min(rows, old.rows) - 1, cols: Math.min(cols, old.cols) - 1 };
    for (let r = 0; r < kept.rows; r++)
      next.road.set(old.road.subarray(r * old.cols, r * old.cols + kept.cols), r * next.cols);

    const doors = courseEnds(next);
    const exit = isInside(kept, old.exit) ? old.exit : doors.exit;
    const entrance = isInside(kept, old.entrance) ? old.entrance : doors.entrance;
    this.#commit(withEnds(next, isSameCell(entrance, exit) ? doors : { entrance, exit }));
  }

  /** Turns road into wall or wall into road, and begins a stroke that Undo takes back whole. */
  flip(square: Cell): void {
    this.#laysRoad = !isRoad(this.maze.value, square);
    this.#commit(this.maze.value);
    this.drag(square, square);
  }

  /** Goes on with the stroke. It has no diagonal steps, which a road could not take. */
  drag(from: Cell, to: Cell): void {
    const maze = this.maze.value;
    const road = maze.road.slice();
    for (const square of squaresBetween(from, to)) {
      if (isInside(maze, square)) road[indexOf(maze, square)] = +this.#laysRoad;
    }
    this.maze.value = withEnds({ ...maze, road }, maze);
  }

  /** Placing one end on the other swaps them. A door that is left behind is walled up. */
  place(end: keyof Ends, square: Cell): void {
    const maze = this.maze.value;
    const left = maze[end];
    if (isSameCell(left, square)) return;
    const other = OTHER_END[end];
    const moved = { ...maze, [end]: square, road: maze.road.slice() };
    if (isSameCell(maze[other], square)) moved[other] = left;
    if (isOnBorder(maze, left)) moved.road[indexOf(maze, left)] = 0;
    this.#commit(withEnds(moved, moved));
  }

  undo(): void {
    this.maze.value = this.earlier.value.at(-1) ?? this.maze.value;
    this.earlier.value = this.earlier.value.slice(0, -1);
  }

  #commit(maze: SquareMaze): void {
    this.earlier.value = [...this.earlier.value, this.maze.value].slice(-MOST_UNDOS);
    this.maze.value = maze;
  }
}

function blank(size: Size): SquareMaze {
  return withEnds(walledIn(size), courseEnds(size));
}

function walledIn({ rows, cols }: Size): Roads {
  const road = new Uint8Array(rows * cols);
  for (let r = 1; r < rows - 1; r++) road.fill(1, r * cols + 1, (r + 1) * cols - 1);
  return { rows, cols, road };
}

function withEnds({ rows, cols, road }: Roads, { entrance, exit }: Ends): SquareMaze {
  const maze = { rows, cols, road: road.slice(), entrance, exit };
  for (const end of [entrance, exit]) maze.road[indexOf(maze, end)] = 1;
  return maze;
}

function isOnBorder({ rows, cols }: Size, [r, c]: Cell): boolean {
  return r === 0 || c === 0 || r === rows - 1 || c === cols - 1;
}

function squaresBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.abs(down) + Math.abs(across);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const stepsDown = steps && Math.round((step * Math.abs(down)) / steps);
    return [
      from[0] + Math.sign(down) * stepsDown,
      from[1] + Math.sign(across) * (step - stepsDown),
    ];
  });
}
