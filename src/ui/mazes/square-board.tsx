import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { fitBoard } from "../../maze/board.ts";
import type { Ends } from "../../maze/file/ends.ts";
import { formatCell, isInside, isSameCell, type Cell } from "../../maze/grid.ts";
import { isRoad } from "../../maze/square-facts.ts";
import { courseEnds } from "../../maze/squares.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { CellField } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { cursorLayer, moveCursor } from "../stage/cursor.ts";
import { markersLayer } from "../stage/layers/markers.ts";
import type { Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { INITIAL_CAMERA } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import { ENDS, type MazeSoFar } from "./ends.ts";
import { gridLayer } from "./grid-layer.ts";
import { squareHandlers, type SquareActions } from "./square-pointer.ts";

/** The stage shows a marker's first letter. */
const MARKER_NAMES = { entrance: "S", exit: "E" };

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
  const setting = useComputed(() => settingOf(maze.value));
  const scene = useComputed((): Scene => {
    const trace = setting.value;
    const ring = cursorLayer(cursor.value, trace.board);
    const layers = [gridLayer(trace.board!), markersLayer(trace), ring];
    return { setting: trace, trace, ink: 0, layers };
  });

  const latest = useRef(props);
  latest.current = props;
  const handlers = useMemo(
    () => squareHandlers(() => ({ ...latest.current, board: setting.value.board! }), pointed),
    [],
  );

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
      <div class="bar caption" onInput={onTyping}>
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
        <ZoomButtons camera={camera} scene={scene} />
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
