import { FolderOpen, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SquareMaze } from "../../maze/squares.ts";
import { say, t } from "../common/language.ts";
import { Words } from "../common/words.tsx";
import { useKeptFocus } from "../workspace/use-kept-focus.ts";
import { DrawPanel } from "./draw-panel.tsx";
import { EndsPanel } from "./ends-panel.tsx";
import { Gallery } from "./gallery.tsx";
import type { Intake } from "./intake.ts";
import { PastePanel } from "./paste-panel.tsx";
import { RadioRow } from "./radio-row.tsx";
import { openTab, TABS } from "./unfinished.ts";

interface Props {
  intake: Intake;
  /** Absent while a check's maze is shown. */
  choice?: string;
  seed: number;
  chosenMaze(): SquareMaze;
}

export function MazeDialog(props: Props): JSX.Element {
  const { intake } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => element.close();
  }, []);
  useKeptFocus(dialog);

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
        <RadioRow
          label={t("ui.mazeSource")}
          options={TABS}
          chosen={intake.question.value ? undefined : openTab.value}
          nameOf={(tab) => t(`ui.mazeTab.${tab}`)}
          onChoose={(tab) => {
            openTab.value = tab;
            intake.startOver();
          }}
        />
        <FileButton onFile={(file) => intake.readFile(file)} />
        <span class="spacer" />
        <button onClick={() => intake.close()}>
          <X size={15} aria-hidden />
          {t("ui.close")}
        </button>
      </div>
      {refusal && (
        <p class="verdict failed" role="alert">
          {refusal.fileName && <b>{t("ui.fileRefused", { name: refusal.fileName })} </b>}
          <Words text={say(refusal.why)} />
        </p>
      )}
      <Panel {...props} />
    </dialog>
  );
}

function Panel({ intake, choice, seed, chosenMaze }: Props): JSX.Element {
  const question = intake.question.value;
  if (question) {
    return (
      <EndsPanel
        key={question}
        {...question}
        onUse={(maze) => intake.keep(question.name, maze)}
        onCancel={() => intake.startOver()}
      />
    );
  }
  switch (openTab.value) {
    case "gallery":
      return <Gallery choice={choice} seed={seed} onChoose={(chosen) => intake.choose(chosen)} />;
    case "paste":
      return <PastePanel onUse={(name, text) => intake.readText(name, text)} />;
    case "draw":
      return <DrawPanel chosenMaze={chosenMaze} onUse={(name, maze) => intake.keep(name, maze)} />;
  }
}

function FileButton({ onFile }: { onFile(file: File): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Otherwise the same file, once corrected, could not be opened again.
    currentTarget.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <button onClick={() => input.current!.click()}>
        <FolderOpen size={15} aria-hidden />
        {t("ui.openMazeFile")}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
