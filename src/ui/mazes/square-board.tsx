import { useComputed, useSignal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { findCell, fitBoard, nearestCell, type Board } from "../../maze/board.ts";
import type { Ends } from "../../maze/file/ends.ts";
import { formatCell, isInside, isSameCell, type Cell } from "../../maze/grid.ts";
import { isRoad } from "../../maze/square-facts.ts";
import { courseEnds } from "../../maze/squares.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { CellField } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { clampCell, moveCursor } from "../stage/cursor.ts";
import { cursorLayer, markersLayer } from "../stage/layers.ts";
import type { PointerHandlers } from "../stage/pointer.ts";
import type { Layer, Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { INITIAL_CAMERA } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import { ENDS, type MazeSoFar } from "./maze-editor.ts";

/** The stage shows a marker's first letter. */
const MARKER_NAMES = { entrance: "S", exit: "E" };

/** Shows on both wall and road. */
const LINE_COLOR = "#8a94a055";
const LEAST_SQUARE_PIXELS = 8;

interface Props extends SquareActions {
  maze: ReadonlySignal<MazeSoFar>;
  onTyping?(): void;
  onTypeEnd(end: keyof Ends, square: Cell): void;
}

/** A maze on a stage, whose squares can be reached by pointer, by arrow keys or by typing. */
export function SquareBoard(props: Props): JSX.Element {
  const { maze, onClick, onDrag, onTyping, onTypeEnd } = props;
  const camera = useSignal(INITIAL_CAMERA);
  const pointed = useSignal<Cell | undefined>(undefined);
  const cursor = useComputed(() =>
    pointed.value && isInside(maze.value, pointed.value) ? pointed.value : undefined,
  );
  const scenery = useComputed(() => sceneryOf(maze.value));
  const scene = useComputed((): Scene => {
    const trace = scenery.value;
    const ring = cursorLayer(cursor.value, trace.board);
    const layers = [gridLayer(trace.board!), markersLayer(trace), ring];
    return { scenery: trace, trace, ink: 0, layers };
  });

  const latest = useRef(props);
  latest.current = props;
  const handlers = useMemo(
    () => squareHandlers(() => ({ ...latest.current, board: scenery.value.board! }), pointed),
    [],
  );

  function handleKey(event: KeyboardEvent): void {
    const from = cursor.value ?? maze.value.entrance ?? [0, 0];
    const to = moveCursor(event.key, from, scenery.value.board!, camera);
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
      <div class="bar caption" onInput={onTyping}>
        {ENDS.map((end) => (
          <CellField
            key={end}
            label={t(`ui.${end}At`)}
            visibleLabel={<b class="marker">{MARKER_NAMES[end]}</b>}
            cell={maze.value[end]}
            board={maze.value}
            onChange={(square) => onTypeEnd(end, square)}
          />
        ))}
        <p aria-live="polite">{cursor.value && describeSquare(maze.value, cursor.value)}</p>
        <ZoomButtons camera={camera} scene={scene} />
      </div>
    </>
  );
}

function sceneryOf(maze: MazeSoFar): Trace {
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

interface SquareActions {
  /** `tolerance` is how many squares the pointer may have missed by. */
  onClick(square: Cell, tolerance: number): void;
  /** Follows a click on the first square. Without it, dragging pans. */
  onDrag?(from: Cell, to: Cell): void;
}

/** Turns the stage's points into squares. The stage keeps its first handlers, hence `current`. */
function squareHandlers(
  current: () => SquareActions & { board: Board },
  pointed: Signal<Cell | undefined>,
): PointerHandlers {
  let hasDragged = false;
  return {
    grab(start) {
      hasDragged = false;
      const { board, onDrag } = current();
      const first = findCell(board, ...start);
      if (!first || !onDrag) return undefined;
      let last = first;
      return (point) => {
        const square = nearestCell(board, ...point);
        if (!hasDragged) current().onClick(first, 0);
        hasDragged = true;
        if (isSameCell(square, last)) return;
        current().onDrag?.(last, square);
        pointed.value = last = square;
      };
    },
    click(point, distance) {
      const { board, onClick } = current();
      const tolerance = Math.round(distance / board.size);
      const near = nearestCell(board, ...point);
      const square = clampCell(board, near);
      const miss = Math.max(Math.abs(near[0] - square[0]), Math.abs(near[1] - square[1]));
      if (miss <= tolerance && !hasDragged) onClick(square, tolerance);
    },
    hover(point) {
      const square = point && findCell(current().board, ...point);
      if (String(square) !== String(pointed.value)) pointed.value = square;
    },
  };
}

/** Lines between the squares, once those are large enough to aim at. */
function gridLayer({ rows, cols, size }: Board): Layer {
  const [right, top] = [(cols * size) / 2, (rows * size) / 2];
  return ({ surface, pixel }) => {
    if (size < LEAST_SQUARE_PIXELS * pixel) return;
    for (let r = 1; r < rows; r++) {
      surface.moveTo(-right, top - r * size);
      surface.lineTo(right, top - r * size);
    }
    for (let c = 1; c < cols; c++) {
      surface.moveTo(c * size - right, -top);
      surface.lineTo(c * size - right, top);
    }
    surface.stroke(LINE_COLOR, pixel);
  };
}
