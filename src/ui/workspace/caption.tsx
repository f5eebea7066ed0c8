import { useComputed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readPassages } from "../../checks/passages.ts";
import { countLoops, countPassages } from "../../maze/facts.ts";
import { formatCell, type Cell } from "../../maze/grid.ts";
import { describeCell } from "../../picture/describe/cell.ts";
import { segmentsOf } from "../../trace/ink.ts";
import type { Trace } from "../../trace/trace.ts";
import { CellField } from "../common/fields.tsx";
import { locale, t } from "../common/locale.ts";
import type { Session } from "../session/session.ts";

/** Counting passages is not worth holding up a large picture for. */
const MOST_CELLS_TO_COUNT = 3000;
const MOST_MARKS_TO_COUNT = 12_000;

interface Props {
  session: Session;
  pointedCell: ReadonlySignal<Cell | undefined>;
  /** The keyboard's. */
  cursor: ReadonlySignal<Cell | undefined>;
}

/** The markers' cells, and a few facts about the maze or the cell under the pointer. */
export function Caption({ session, pointedCell, cursor }: Props): JSX.Element {
  const { runner, draft, quiz } = session;
  const trace = runner.player.trace.value;
  // Counting can take as long as painting, so it waits until the picture is on the screen.
  const [facts, setFacts] = useState("");
  useEffect(() => setFacts(factsOf(trace)), [trace, locale.value]);
  const cell = pointedCell.value;
  const underCursor = useComputed(() => {
    const { trace, position, direction } = runner.player;
    if (!cursor.value || direction.value !== 0) return "";
    return describeCell(trace.value, Math.floor(position.value.ink), cursor.value, locale.value);
  }).value;
  return (
    <>
      <fieldset class="bar" disabled={!!quiz}>
        {trace.markers
          .filter(({ isFixed }) => !isFixed)
          .map(({ name, cell }) => (
            <CellField
              key={name}
              label={name}
              face={<b class="marker">{[...name][0].toUpperCase()}</b>}
              cell={cell}
              board={trace.board!}
              onChange={(typed) => draft.setParam(name, typed)}
            />
          ))}
      </fieldset>
      <p>
        <span aria-live="polite">{underCursor}</span>
        {!underCursor && <span>{cell ? t("ui.cellAt", { cell: formatCell(cell) }) : facts}</span>}
      </p>
    </>
  );
}

function factsOf(trace: Trace): string {
  const { board, given, marks } = trace;
  if (!board) return "";
  const size = t("ui.boardSize", { rows: board.rows, cols: board.cols });
  if (board.rows * board.cols > MOST_CELLS_TO_COUNT || marks.kind.length > MOST_MARKS_TO_COUNT)
    return size;
  const { maze, stray } = given
    ? { maze: { ...board, open: given }, stray: undefined }
    : readPassages(
        board,
        segmentsOf(trace).filter(({ decorative }) => !decorative),
      );
  const passages = countPassages(maze);
  return stray || passages === 0
    ? size
    : `${size} · ${t("ui.mazeFacts", { passages, loops: countLoops(maze) })}`;
}
