import { useSignal, type Signal } from "@preact/signals";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import type { Column, Student } from "../../classroom/roster.ts";
import { outcomeFor, type Table } from "../../classroom/table.ts";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { IconButton } from "../common/icon-button.tsx";
import { locale, t } from "../common/locale.ts";
import { RadioRow } from "../common/radio-row.tsx";
import { say } from "../common/say.ts";
import { Words } from "../common/words.tsx";
import { Drawing } from "./drawing.tsx";
import { FileNote } from "./file-note.tsx";
import { Listing } from "./listing.tsx";
import type { Overview } from "./overview.ts";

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
  overview: Overview;
  chosen: Signal<Chosen | undefined>;
}

/** One student's work on one exercise. */
export function WorkDialog({ table: { rows, columns }, overview, chosen }: Props): JSX.Element {
  const { student, column } = chosen.value!;
  const [r, c] = [rows.findIndex((row) => row.student === student), columns.indexOf(column)];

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
      <Versions overview={overview} chosen={chosen.value!} cell={rows[r].cells[c]} />
    </LargeDialog>
  );
}

const VERSIONS = ["passed", "latest"] as const;

interface VersionsProps {
  overview: Overview;
  chosen: Chosen;
  cell: Outcome;
}

/** It starts with the version that the cell's mark is for. */
function Versions({ overview, chosen, cell }: VersionsProps): JSX.Element {
  const { student, column } = chosen;
  const choice = useSignal<{ of: Chosen; version: (typeof VERSIONS)[number] } | undefined>(
    undefined,
  );
  const marked = cell.state === "changed" ? "passed" : "latest";
  const version = choice.value?.of === chosen ? choice.value.version : marked;
  const source = (version === "passed" ? student.passedCode : student.code).get(column.id);
  const outcome = outcomeFor(column.id, source, overview.findOutcome);

  return (
    <>
      {student.passedCode.has(column.id) && cell.state !== "passed" && (
        <RadioRow
          label={t("class.version")}
          options={VERSIONS}
          chosen={version}
          nameOf={(each) => t(`class.version.${each}`)}
          onChoose={(each) => (choice.value = { of: chosen, version: each })}
        />
      )}
      <p
        role="status"
        class={`verdict ${"fault" in outcome ? "failed" : outcome.state === "passed" ? "met" : ""}`}
      >
        <b>{say(summaryOf(outcome))}</b> <Words text={detailOf(outcome)} />
      </p>
      {source !== undefined && (
        <div key={`${column.id} ${source}`} class="sides">
          <Listing
            source={source}
            faultLine={"fault" in outcome ? outcome.fault.place?.line : undefined}
          />
          <Drawing examiner={overview.examiner} id={column.id} source={source} outcome={outcome} />
        </div>
      )}
    </>
  );
}

function detailOf(outcome: Outcome): string {
  if ("fault" in outcome) return sentenceFor(outcome.fault, locale.value);
  if (outcome.state === "interrupted")
    return `${say(outcome.reason)} ${t("class.interruptedNote")}`;
  if (outcome.state === "broken") return t("ui.checkBroken", { text: outcome.why });
  return outcome.state === "notStarted" ? t("class.notStartedNote") : "";
}
