import type { Signal } from "@preact/signals";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import type { Column, Student } from "../../classroom/roster.ts";
import type { Table } from "../../classroom/table.ts";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { IconButton } from "../common/icon-button.tsx";
import { language, t } from "../common/language.ts";
import { say } from "../common/say.ts";
import { Words } from "../common/words.tsx";
import { Drawing } from "./drawing.tsx";
import type { Examiner } from "./examiner.ts";
import { FileNote } from "./file-note.tsx";
import { Listing } from "./listing.tsx";

export interface Chosen {
  student: Student;
  column: Column;
}

const MOVES = [
  { icon: ArrowUp, label: "class.previousStudent", down: -1, across: 0 },
  { icon: ArrowDown, label: "class.nextStudent", down: 1, across: 0 },
  { icon: ArrowLeft, label: "class.previousExercise", down: 0, across: -1 },
  { icon: ArrowRight, label: "class.nextExercise", down: 0, across: 1 },
] as const;

interface Props {
  table: Table;
  examiner: Examiner;
  chosen: Signal<Chosen | undefined>;
}

/** One student's work on one exercise. */
export function WorkDialog({ table: { rows, columns }, examiner, chosen }: Props): JSX.Element {
  const { student, column } = chosen.value!;
  const [r, c] = [rows.findIndex((row) => row.student === student), columns.indexOf(column)];
  const outcome = rows[r].cells[c];
  const source = student.code.get(column.id);

  const close = (): void => (chosen.value = undefined);

  /** It goes round at the ends, since a button that became disabled would drop the focus. */
  function move(down: number, across: number): void {
    chosen.value = {
      student: rows.at((r + down) % rows.length)!.student,
      column: columns.at((c + across) % columns.length)!,
    };
  }

  return (
    <LargeDialog class="student-work" aria-labelledby="student-work" onClose={close}>
      <div class="bar toolbar">
        <div class="whose">
          <h2 id="student-work" aria-live="polite">
            <bdi>{student.name}</bdi> · {say(column.title)}
          </h2>
          <FileNote student={student} />
        </div>
        <div class="bar">
          {MOVES.map(({ icon, label, down, across }) => (
            <IconButton
              key={label}
              icon={icon}
              label={t(label)}
              onClick={() => move(down, across)}
            />
          ))}
          <CloseButton autofocus onClick={close} />
        </div>
      </div>
      <p
        role="status"
        class={`verdict ${"fault" in outcome ? "failed" : outcome.state === "passed" ? "met" : ""}`}
      >
        <b>{say(summaryOf(outcome))}</b> <Words text={detailOf(outcome)} />
      </p>
      {source !== undefined && (
        <div key={`${r} ${c}`} class="sides">
          <Listing
            source={source}
            faultLine={"fault" in outcome ? outcome.fault.place?.line : undefined}
          />
          <Drawing examiner={examiner} id={column.id} source={source} outcome={outcome} />
        </div>
      )}
    </LargeDialog>
  );
}

function detailOf(outcome: Outcome): string {
  if ("fault" in outcome) return sentenceFor(outcome.fault, language.value);
  if (outcome.state === "broken") return t("ui.checkBroken", { text: outcome.why });
  return outcome.state === "notStarted" ? t("class.notStartedNote") : "";
}
