import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Ends } from "../../maze/file/ends.ts";
import { allCells, formatCell, isSameCell, type Cell } from "../../maze/grid.ts";
import { isRoad, type Roads } from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { message, type Message } from "../../messages/message.ts";
import { FileButton, RadioRow } from "../common/buttons.tsx";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { useKeptFocus } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { Gallery } from "./gallery.tsx";
import { DrawPanel, PastePanel } from "./make-panels.tsx";
import { ENDS, OTHER_END, type MazeSoFar } from "./maze-editor.ts";
import type { MazeImport } from "./maze-import.ts";
import { SquareBoard } from "./square-board.tsx";
import { openTab, TABS } from "./unfinished.ts";

interface Props {
  mazeImport: MazeImport;
  /** Absent while a check's maze is shown. */
  choice?: string;
  seed: number;
  chosenMaze(): SquareMaze;
}

export function MazeDialog(props: Props): JSX.Element {
  const { mazeImport } = props;
  const toolbar = useRef<HTMLDivElement>(null);
  useKeptFocus(toolbar);

  const refusal = mazeImport.refusal.value;
  return (
    <LargeDialog
      class="maze-dialog"
      aria-label={t("ui.chooseMaze")}
      onClose={() => mazeImport.close()}
    >
      <div ref={toolbar} class="bar toolbar">
        <h2>{t("ui.chooseMaze")}</h2>
        <RadioRow
          label={t("ui.mazeSource")}
          options={TABS}
          chosen={mazeImport.question.value ? undefined : openTab.value}
          nameOf={(tab) => t(`ui.mazeTab.${tab}`)}
          onChoose={(tab) => {
            openTab.value = tab;
            mazeImport.startOver();
          }}
        />
        <FileButton label={t("ui.openMazeFile")} onFiles={([file]) => mazeImport.readFile(file)} />
        <span class="spacer" />
        <CloseButton onClick={() => mazeImport.close()} />
      </div>
      {refusal && (
        <p class="verdict failed" role="alert">
          {refusal.fileName && <b>{t("ui.fileRefused", { name: refusal.fileName })} </b>}
          <MessageText text={say(refusal.why)} />
        </p>
      )}
      <Panel {...props} />
    </LargeDialog>
  );
}

function Panel({ mazeImport, choice, seed, chosenMaze }: Props): JSX.Element {
  const question = mazeImport.question.value;
  if (question) {
    return (
      <EndsPanel
        key={question}
        name={question.name}
        roads={question.roads}
        onUse={(maze) => mazeImport.keep(question.name, maze, question.text)}
        onCancel={() => mazeImport.startOver()}
      />
    );
  }
  switch (openTab.value) {
    case "gallery":
      return (
        <Gallery choice={choice} seed={seed} onChoose={(chosen) => mazeImport.choose(chosen)} />
      );
    case "paste":
      return <PastePanel onUse={(name, text) => mazeImport.readText(name, text)} />;
    case "draw":
      return (
        <DrawPanel chosenMaze={chosenMaze} onUse={(name, maze) => mazeImport.keep(name, maze)} />
      );
  }
}

interface EndsPanelProps {
  name: string;
  roads: Roads;
  onUse(maze: SquareMaze): void;
  onCancel(): void;
}

/** Asks where a maze starts and ends. Unlike drawing, it leaves every wall as it is. */
function EndsPanel({ name, roads, onUse, onCancel }: EndsPanelProps): JSX.Element {
  const maze = useSignal<MazeSoFar>(roads);
  const asked = useSignal<keyof Ends>("entrance");
  const complaint = useSignal<Message | undefined>(undefined);
  const isTyping = useSignal(false);
  const { entrance, exit } = maze.value;

  function place(end: keyof Ends, square: Cell): void {
    isTyping.value = false;
    const other = OTHER_END[end];
    const taken = maze.value[other];
    if (!isRoad(roads, square))
      complaint.value = message("ui.endOnWall", { cell: formatCell(square) });
    else if (taken && isSameCell(taken, square)) complaint.value = message("ui.endsTogether");
    else {
      complaint.value = undefined;
      maze.value = { ...maze.value, [end]: square };
      if (!taken) asked.value = other;
    }
  }

  function use(): void {
    // Pressing the button has only just placed the end that was being typed.
    const { entrance, exit } = maze.value;
    if (entrance && exit) onUse({ ...roads, entrance, exit });
  }

  const [tone, words] = complaint.value
    ? ["failed", say(complaint.value)]
    : entrance && exit
      ? ["met", t("ui.endsPlaced")]
      : ["asking", `${t("ui.whereAreEnds", { name })} ${t(`ui.ask.${asked.value}`)}`];
  return (
    <>
      <p class={`verdict ${tone}`} role="status">
        {words}
      </p>
      <SquareBoard
        maze={maze}
        onClick={(square, tolerance) =>
          place(asked.value, findNearestRoad(roads, square, tolerance) ?? square)
        }
        onTyping={() => (isTyping.value = true)}
        onTypeEnd={place}
      />
      <div class="bar dialog-foot">
        <RadioRow
          label={t("ui.mazeTool")}
          options={ENDS}
          chosen={asked.value}
          nameOf={(end) => t(`ui.tool.${end}`)}
          onChoose={(end) => (asked.value = end)}
        />
        <span class="spacer" />
        <button onClick={onCancel}>{t("ui.cancel")}</button>
        <button class="primary" disabled={!(entrance && exit) && !isTyping.value} onClick={use}>
          {t("ui.useMaze")}
        </button>
      </div>
    </>
  );
}

/** In a large maze, a square is smaller than a pixel. */
function findNearestRoad(roads: Roads, [r, c]: Cell, reach: number): Cell | undefined {
  const distanceTo = (square: Cell): number => Math.hypot(square[0] - r, square[1] - c);
  return allCells({ rows: 2 * reach + 1, cols: 2 * reach + 1 })
    .map(([down, across]): Cell => [r + down - reach, c + across - reach])
    .filter((square) => isRoad(roads, square))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .at(0);
}
