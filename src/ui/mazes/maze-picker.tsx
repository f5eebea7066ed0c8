import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Inputs } from "../../engine/request.ts";
import { bundledMaze } from "../../maze/bundled.ts";
import { useDroppedFile } from "../common/drop-target.tsx";
import { lazyPart } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { useModel, useServices } from "../common/services.ts";
import { mazeFor, mazeNameFor, resolveChoice } from "../session/maze-choices.ts";
import { MazeImport } from "./maze-import.ts";

const MazeDialog = lazyPart(async () => (await import("./maze-dialog.tsx")).MazeDialog);

interface Props {
  choice: string;
  /** The bundled mazes are carved from it. */
  seed: number;
  /** The maze of a check's case, while it stands in for the choice. */
  caseMaze?: Inputs["maze"];
  /** For a sketch whose inputs are fixed. */
  disabled?: boolean;
  onChoose(choice: string): void;
}

/** Names the chosen maze and opens the dialog. Meanwhile, a file dropped on the page is chosen. */
export function MazePicker({ choice, seed, caseMaze, disabled, onChoose }: Props): JSX.Element {
  const { storage } = useServices();
  const choose = useRef(onChoose);
  choose.current = onChoose;
  const mazeImport = useModel(() => new MazeImport(storage, (chosen) => choose.current(chosen)));
  const receive = useCallback((file: File) => void mazeImport.readFile(file), []);
  useDroppedFile(disabled ? undefined : receive);

  const name = caseMaze ? t("ui.trialMaze") : mazeNameFor(storage, choice);
  const maze = caseMaze ?? mazeFor(storage, choice)!;
  return (
    <>
      <button
        class="maze-picker"
        aria-label={t("ui.chosenMaze", { name })}
        aria-haspopup="dialog"
        title={name}
        disabled={disabled}
        onClick={() => (mazeImport.isOpen.value = true)}
      >
        <small>{t("ui.maze")}</small> <bdi>{name}</bdi>
        <ChevronDown size={14} aria-hidden />
      </button>
      {mazeImport.isOpen.value && (
        <MazeDialog
          mazeImport={mazeImport}
          choice={caseMaze ? undefined : resolveChoice(storage, choice)}
          seed={seed}
          chosenMaze={() => (typeof maze === "string" ? bundledMaze(maze, seed) : maze)}
        />
      )}
    </>
  );
}
