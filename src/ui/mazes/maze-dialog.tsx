import { FolderOpen, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SquareMaze } from "../../maze/squares.ts";
import { say, t } from "../common/language.ts";
import { Words } from "../common/words.tsx";
import { Gallery } from "./gallery.tsx";
import type { Intake } from "./intake.ts";

interface Props {
  intake: Intake;
  choice?: string;
  seed: number;
  chosenMaze(): SquareMaze;
}

export function MazeDialog({ intake, choice, seed }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const refusal = intake.refusal.value;
  return (
    <dialog
      ref={dialog}
      class="maze-dialog"
      aria-label={t("ui.chooseMaze")}
      onClose={() => intake.close()}
    >
      <div class="bar toolbar">
        <h2>{t("ui.chooseMaze")}</h2>
        <button onClick={() => fileInput.current!.click()}>
          <FolderOpen size={15} aria-hidden />
          {t("ui.openMazeFile")}
        </button>
        <input
          ref={fileInput}
          type="file"
          hidden
          onChange={({ currentTarget }) => intake.readFile(currentTarget.files![0])}
        />
        <span class="spacer" />
        <button onClick={() => dialog.current!.close()}>
          <X size={15} aria-hidden />
          {t("ui.close")}
        </button>
      </div>
      {refusal && (
        <p class="verdict failed" role="alert">
          <Words text={say(refusal.why)} />
        </p>
      )}
      <Gallery choice={choice} seed={seed} onChoose={(chosen) => intake.choose(chosen)} />
    </dialog>
  );
}
