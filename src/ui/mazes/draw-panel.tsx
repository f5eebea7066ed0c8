import { useSignal } from "@preact/signals";
import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Size } from "../../maze/grid.ts";
import { MAX_SIDE, type SquareMaze } from "../../maze/squares.ts";
import { Field } from "../common/fields.tsx";
import { IconButton } from "../common/icon-button.tsx";
import { t } from "../common/locale.ts";
import { RadioRow } from "../common/radio-row.tsx";
import { LEAST_SIDE } from "./drawing.ts";
import { ENDS } from "./ends.ts";
import { NameAndUse } from "./name-and-use.tsx";
import { SquareBoard } from "./square-board.tsx";
import { drawn } from "./unfinished.ts";

const TOOLS = ["squares", ...ENDS] as const;
const SIDE_LIMITS = { min: LEAST_SIDE, max: MAX_SIDE };

interface Props {
  chosenMaze(): SquareMaze;
  onUse(name: string, maze: SquareMaze): void;
}

export function DrawPanel({ chosenMaze, onUse }: Props): JSX.Element {
  const { drawing, name } = drawn;
  const maze = drawing.maze.value;
  const chosenTool = useSignal<(typeof TOOLS)[number]>("squares");
  const tool = chosenTool.value;

  const commitSide = (side: keyof Size) => (text: string) => {
    const length = Number(text);
    if (!Number.isInteger(length) || length < LEAST_SIDE || length > MAX_SIDE)
      return t("ui.needsSide", SIDE_LIMITS);
    drawing.resize({ [side]: length });
    return undefined;
  };

  return (
    <>
      <div class="bar toolbar">
        <RadioRow
          label={t("ui.mazeTool")}
          options={TOOLS}
          chosen={tool}
          nameOf={(each) => t(`ui.tool.${each}`)}
          onChoose={(each) => (chosenTool.value = each)}
        />
        <IconButton
          icon={Undo2}
          label={t("ui.undo")}
          aria-disabled={drawing.earlier.value.length === 0}
          onClick={() => drawing.undo()}
        />
        <span class="spacer" />
        {(["rows", "cols"] as const).map((side) => (
          <Field
            key={side}
            label={t(side === "rows" ? "ui.mazeRows" : "ui.mazeCols")}
            value={String(maze[side])}
            numeric={SIDE_LIMITS}
            onCommit={commitSide(side)}
          />
        ))}
        <div class="bar">
          <button onClick={() => drawing.startBlank()}>{t("ui.startBlank")}</button>
          <button onClick={() => drawing.startFrom(chosenMaze())}>{t("ui.startFromChosen")}</button>
        </div>
      </div>
      <p class="note">{t(tool === "squares" ? "ui.drawText" : `ui.ask.${tool}`)}</p>
      <SquareBoard
        maze={drawing.maze}
        onClick={(square) =>
          tool === "squares" ? drawing.flip(square) : drawing.place(tool, square)
        }
        onDrag={tool === "squares" ? (from, to) => drawing.drag(from, to) : undefined}
        onTypeEnd={(end, square) => drawing.place(end, square)}
      />
      <NameAndUse
        name={name}
        suggestion={t("ui.drawnMaze")}
        onUse={(chosenName) => onUse(chosenName, drawing.maze.value)}
      />
    </>
  );
}
