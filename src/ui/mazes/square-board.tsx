import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { centreOf, findCell, fitBoard, nearestCell } from "../../maze/board.ts";
import type { Ends } from "../../maze/file/ends.ts";
import {
  DIRECTIONS,
  formatCell,
  isInside,
  isSameCell,
  type Cell,
  type Size,
} from "../../maze/grid.ts";
import { isRoad, type Roads } from "../../maze/square-facts.ts";
import { courseEnds } from "../../maze/squares.ts";
import { reachOf } from "../../trace/picture/bounds.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { t } from "../common/language.ts";
import { markersLayer } from "../stage/layers/markers.ts";
import { spotsLayer } from "../stage/layers/spots.ts";
import type { Handlers } from "../stage/pointer.ts";
import type { Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { WHOLE } from "../stage/view.ts";
import { handleCameraKey, ZoomButtons } from "../stage/zoom.tsx";
import { CellField } from "../workspace/cell-field.tsx";
import { gridLayer } from "./grid-layer.ts";

const CURSOR_COLOR = "#2f6fed";
const SLACK_PIXELS = 4;
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowUp: DIRECTIONS.U,
  ArrowDown: DIRECTIONS.D,
  ArrowLeft: DIRECTIONS.L,
  ArrowRight: DIRECTIONS.R,
};
/** The stage shows a marker's first letter. */
const MARKER_NAMES = { entrance: "S", exit: "E" };

export const ENDS = ["entrance", "exit"] as const;

type MazeSoFar = Roads & Partial<Ends>;

interface Props {
  maze: ReadonlySignal<MazeSoFar>;
  /** `slack` is how many squares the pointer may have missed by. */
  onClick(square: Cell, slack: number): void;
  /** Follows a click on the first square. Without it, dragging pans. */
  onDrag?(from: Cell, to: Cell): void;
  onTypeEnd(end: keyof Ends, square: Cell): void;
}

/** A maze on a stage, whose squares can be reached by pointer, by arrow keys or by typing. */
export function SquareBoard(props: Props): JSX.Element {
  const { maze, onClick, onDrag, onTypeEnd } = props;
  const camera = useSignal(WHOLE);
  const pointed = useSignal<Cell | undefined>(undefined);
  const cursor = useComputed(() =>
    pointed.value && isInside(maze.value, pointed.value) ? pointed.value : undefined,
  );
  const setting = useComputed(() => settingOf(maze.value));
  const scene = useComputed((): Scene => {
    const trace = setting.value;
    const ring = spotsLayer({ cells: cursor.value && [cursor.value] }, trace.board, CURSOR_COLOR);
    const layers = [gridLayer(trace.board!), markersLayer(trace), ring];
    return { setting: trace, trace, ink: 0, layers };
  });

  // The stage keeps the handlers that it was first given.
  const latest = useRef(props);
  latest.current = props;
  const hasDragged = useRef(false);
  const handlers: Handlers = {
    grab(start) {
      hasDragged.current = false;
      const board = setting.value.board!;
      let last = findCell(board, ...start);
      if (!last || !latest.current.onDrag) return undefined;
      return (point) => {
        const square = nearestCell(board, ...point);
        if (!hasDragged.current) latest.current.onClick(last!, 0);
        hasDragged.current = true;
        if (isSameCell(square, last!)) return;
        latest.current.onDrag?.(last!, square);
        pointed.value = last = square;
      };
    },
    click(point, pixel) {
      const board = setting.value.board!;
      const slack = Math.round((SLACK_PIXELS * pixel) / board.size);
      const near = nearestCell(board, ...point);
      const square = clamp(board, near);
      const miss = Math.max(Math.abs(near[0] - square[0]), Math.abs(near[1] - square[1]));
      if (miss <= slack && !hasDragged.current) latest.current.onClick(square, slack);
    },
    hover(point) {
      const square = point && findCell(setting.value.board!, ...point);
      if (String(square) !== String(pointed.value)) pointed.value = square;
    },
  };

  function handleKey(event: KeyboardEvent): void {
    const from = cursor.value ?? maze.value.entrance ?? [0, 0];
    if (event.key in ARROWS) {
      const [down, across] = ARROWS[event.key];
      const to = (pointed.value = clamp(maze.value, [from[0] + down, from[1] + across]));
      if (event.shiftKey) onDrag?.(from, to);
      const [x, y] = centreOf(setting.value.board!, to);
      if (camera.value.zoom > 1) camera.value = { ...camera.value, x, y };
    } else if (event.key === " " || event.key === "Enter") onClick((pointed.value = from), 0);
    else if (!handleCameraKey(camera, reachOf(setting.value), event)) return;
    event.preventDefault();
  }

  return (
    <>
      <div
        class="stage-frame"
        tabIndex={0}
        role="application"
        aria-label={t("ui.mazeSquares")}
        onKeyDown={handleKey}
      >
        <Stage label={t("ui.mazePicture")} scene={scene} camera={camera} handlers={handlers} />
      </div>
      <div class="bar caption">
        {ENDS.map((end) => (
          <CellField
            key={end}
            label={t(`ui.${end}At`)}
            face={<b class="marker">{MARKER_NAMES[end]}</b>}
            cell={maze.value[end]}
            board={maze.value}
            onChange={(square) => onTypeEnd(end, square)}
          />
        ))}
        <p aria-live="polite">{cursor.value && describeSquare(maze.value, cursor.value)}</p>
        <ZoomButtons camera={camera} />
      </div>
    </>
  );
}

function settingOf(maze: MazeSoFar): Trace {
  const markers = ENDS.flatMap((end) =>
    maze[end] ? [{ name: MARKER_NAMES[end], cell: maze[end], isFixed: true }] : [],
  );
  const board = fitBoard(maze.rows, maze.cols);
  // The picture takes its ends from the markers, so any will do for the maze.
  return { ...emptyTrace(), board, markers, maze: { ...maze, ...courseEnds(maze) } };
}

function describeSquare(maze: MazeSoFar, square: Cell): string {
  const end = ENDS.find((each) => maze[each] && isSameCell(maze[each], square));
  const kind = end ?? (isRoad(maze, square) ? "road" : "wall");
  return t(`ui.square.${kind}`, { cell: formatCell(square) });
}

function clamp({ rows, cols }: Size, [r, c]: Cell): Cell {
  return [Math.max(0, Math.min(rows - 1, r)), Math.max(0, Math.min(cols - 1, c))];
}
