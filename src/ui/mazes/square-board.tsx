import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { findCell, fitBoard, nearestCell } from "../../maze/board.ts";
import type { Ends } from "../../maze/file/ends.ts";
import { formatCell, isInside, isSameCell, type Cell } from "../../maze/grid.ts";
import { isRoad, type Roads } from "../../maze/square-facts.ts";
import { courseEnds } from "../../maze/squares.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { t } from "../common/language.ts";
import { clampCell, cursorLayer, moveCursor } from "../stage/cursor.ts";
import { markersLayer } from "../stage/layers/markers.ts";
import type { Handlers } from "../stage/pointer.ts";
import type { Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { WHOLE } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import { CellField } from "../workspace/cell-field.tsx";
import { gridLayer } from "./grid-layer.ts";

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
    const ring = cursorLayer(cursor.value, trace.board);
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
    click(point, distance) {
      const board = setting.value.board!;
      const slack = Math.round(distance / board.size);
      const near = nearestCell(board, ...point);
      const square = clampCell(board, near);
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
    const to = moveCursor(event.key, from, setting.value.board!, camera);
    if (to) {
      pointed.value = to;
      if (event.shiftKey) onDrag?.(from, to);
    } else if (event.key === " " || event.key === "Enter") onClick((pointed.value = from), 0);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div class="stage-frame">
        <Stage
          label={t("ui.mazePicture")}
          keys={t("ui.mazeKeys")}
          scene={scene}
          camera={camera}
          handlers={handlers}
          onKey={handleKey}
        />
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
