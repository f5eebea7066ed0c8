import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SquareMaze } from "../../maze/squares.ts";
import { FileButton, RadioRow } from "../common/buttons.tsx";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { useKeptFocus } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { Words } from "../common/words.tsx";
import { EndsPanel } from "./ends-panel.tsx";
import { Gallery } from "./gallery.tsx";
import { DrawPanel, PastePanel } from "./make-panels.tsx";
import type { Intake } from "./maze-import.ts";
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
  const toolbar = useRef<HTMLDivElement>(null);
  useKeptFocus(toolbar);

  const refusal = intake.refusal.value;
  return (
    <LargeDialog class="maze-dialog" aria-label={t("ui.chooseMaze")} onClose={() => intake.close()}>
      <div ref={toolbar} class="bar toolbar">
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
        <FileButton label={t("ui.openMazeFile")} onFiles={([file]) => intake.readFile(file)} />
        <span class="spacer" />
        <CloseButton onClick={() => intake.close()} />
      </div>
      {refusal && (
        <p class="verdict failed" role="alert">
          {refusal.fileName && <b>{t("ui.fileRefused", { name: refusal.fileName })} </b>}
          <Words text={say(refusal.why)} />
        </p>
      )}
      <Panel {...props} />
    </LargeDialog>
  );
}

function Panel({ intake, choice, seed, chosenMaze }: Props): JSX.Element {
  const question = intake.question.value;
  if (question) {
    return (
      <EndsPanel
        key={question}
        name={question.name}
        roads={question.roads}
        onUse={(maze) => intake.keep(question.name, maze, question.text)}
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
