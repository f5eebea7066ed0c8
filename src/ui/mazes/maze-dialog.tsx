import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SquareMaze } from "../../maze/squares.ts";
import { FileButton, RadioRow } from "../common/buttons.tsx";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { useKeptFocus } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { EndsPanel } from "./ends-panel.tsx";
import { Gallery } from "./gallery.tsx";
import { DrawPanel, PastePanel } from "./make-panels.tsx";
import type { MazeImport } from "./maze-import.ts";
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
