import { useSignal, type Signal } from "@preact/signals";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import type { Case } from "../../checks/verdict.ts";
import { sentenceFor } from "../../checks/wording.ts";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import {
  ownColumnsOf,
  type Attempt,
  type ClassExercise,
  type Student,
} from "../../classroom/roster.ts";
import { outcomeFor, type Table } from "../../classroom/table.ts";
import { LANGUAGES } from "../../languages/list.ts";
import { BUNDLED_NAMES } from "../../maze/bundled.ts";
import { NO_WORK } from "../../workbook/work.ts";
import { IconButton, RadioRow } from "../common/buttons.tsx";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { formatTime, locale, t } from "../common/locale.ts";
import { phrase, say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { FactList } from "./facts.tsx";
import { FeedbackForm } from "./feedback-form.tsx";
import type { Match } from "./likenesses.ts";
import { Listing } from "./listing.tsx";
import type { Overview } from "./overview.ts";
import { StudentPicture } from "./student-picture.tsx";
import { StudentRun } from "./student-run.tsx";

export interface ChosenCell {
  student: Student;
  column: ClassExercise;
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
  chosen: Signal<ChosenCell | undefined>;
}

/** One student's work on one exercise, or one of their own sketches. */
export function WorkDialog({ table: { rows, columns }, overview, chosen }: Props): JSX.Element {
  const { student, column } = chosen.value!;
  const isExercise = columns.some(({ id }) => id === column.id);
  const close = (): void => (chosen.value = undefined);

  /** Wraps around at the ends, since a disabled button would lose the focus. */
  function move(down: number, across: number): void {
    const students = rows
      .map((row) => row.student)
      .filter(({ sketches }) => isExercise || sketches.length > 0);
    const next = students.at((students.indexOf(student) + down) % students.length)!;
    const pieces = isExercise ? columns : ownColumnsOf(next);
    const at = pieces.findIndex(({ id }) => id === column.id);
    chosen.value = {
      student: next,
      column: pieces.at((Math.max(at, 0) + across) % pieces.length)!,
    };
  }

  const key = `${rows.findIndex((row) => row.student === student)} ${column.id}`;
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
              label={phrase(label)}
              onClick={() => move(down, across)}
            />
          ))}
          <CloseButton autofocus onClick={close} />
        </div>
      </div>
      {isExercise ? (
        <Versions key={key} overview={overview} chosen={chosen.value!} />
      ) : (
        <OwnSketch key={key} chosen={chosen} />
      )}
      <FeedbackForm {...{ student, isExercise }} marking={overview.marking} id={column.id} />
    </LargeDialog>
  );
}

function OwnSketch({ chosen }: Pick<Props, "chosen">): JSX.Element {
  const { student, column } = chosen.value!;
  const drafts = ownColumnsOf(student).flatMap((each) =>
    student.sketches.filter(({ id }) => id === each.id).map((source) => ({ source, column: each })),
  );
  const language = useSignal(student.sketches.find(({ id }) => id === column.id)!.language);
  const at = drafts.findIndex(
    ({ source }) => source.id === column.id && source.language === language.value,
  );
  const { seed, params, answers, maze } = student.work[column.id] ?? NO_WORK;
  const inputs = { seed, params, answers, maze: BUNDLED_NAMES.find((name) => name === maze) };

  function choose(index: number): void {
    language.value = drafts[index].source.language;
    chosen.value = { student, column: drafts[index].column };
  }
  return (
    <>
      {drafts.length > 1 && (
        <select
          aria-label={phrase("marking.sketches")}
          value={at}
          onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
        >
          {drafts.map(({ source, column: { title } }, i) => (
            <option key={i} value={i}>
              {say(title)} · {LANGUAGES[source.language].name}
            </option>
          ))}
        </select>
      )}
      <StudentRun key={at} source={drafts[at].source} inputs={inputs} />
    </>
  );
}

interface VersionsProps {
  overview: Overview;
  chosen: ChosenCell;
}

/** It starts with the attempt that passed, or else with the latest code. */
function Versions({ overview, chosen }: VersionsProps): JSX.Element {
  const [{ student, column }, { runner }] = [chosen, overview];
  const choice = useSignal<{ attempt?: Attempt } | undefined>(undefined);
  /** What is shown in place of the code and its drawing. */
  const view = useSignal<{ match?: Match; run?: { checkCase?: Case } }>({});
  const { match, run } = view.value;
  const outcomeOf = (attempt?: Attempt): Outcome =>
    outcomeFor(column.id, attempt, overview.findOutcome);
  const attempts = student.attempts.get(column.id) ?? [];
  const passed = attempts.find((each) => outcomeOf(each).state === "passed");
  const latest = attempts.filter(({ version }) => version === "latest");
  // Undefined stands for the latest code where that is only the starter.
  const options = [
    ...(passed?.version === "latest" ? [] : attempts.filter((each) => !latest.includes(each))),
    ...(latest.length > 0 ? latest : [undefined]),
  ];
  const source = choice.value ? choice.value.attempt : (passed ?? latest.at(0));
  const outcome = outcomeOf(source);
  const mark = overview.marking.entriesOf(student).get(column.id)?.mark;
  const state = mark ?? ("fault" in outcome ? "failed" : outcome.state);
  const tone = state === "passed" ? "met" : state === "failed" ? "failed" : "";
  const isMixed = attempts.some(({ language }) => language !== attempts[0].language);

  function nameOf(attempt?: Attempt): string {
    const name = phrase(`class.version.${attempt?.version ?? "latest"}`);
    return attempt && isMixed ? `${name} · ${LANGUAGES[attempt.language].name}` : name;
  }

  return (
    <>
      {options.length > 1 && (
        <RadioRow
          label={phrase("class.version")}
          options={[...options.keys()]}
          chosen={options.indexOf(source)}
          nameOf={(each) => nameOf(options[each])}
          onChoose={(each) => ([choice.value, view.value] = [{ attempt: options[each] }, {}])}
        />
      )}
      <p role="status" class={`verdict ${tone}`}>
        {mark && <b>{phrase("marking.overrides", { mark: phrase(`marking.marked.${mark}`) })}</b>}
        <b>{say(summaryOf(outcome))}</b> <MessageText text={detailOf(outcome)} />
      </p>
      <FactList
        {...{ overview, student }}
        id={column.id}
        shown={match}
        onShow={(shown) => (view.value = { match: shown })}
      />
      {match ? (
        <SideBySide student={student} match={match} />
      ) : !source ? (
        <div class="spacer" />
      ) : run ? (
        <StudentRun
          {...run}
          source={source}
          inputs={runner.versionsOf(column.id)[0]?.inputs ?? {}}
        />
      ) : (
        <div key={`${source.language} ${source.code}`} class="sides">
          <Listing
            source={source}
            label={phrase("class.code")}
            faultLine={"fault" in outcome ? outcome.fault.place?.line : undefined}
          />
          <StudentPicture
            {...{ runner, student, source, outcome }}
            id={column.id}
            onStep={(checkCase) => (view.value = { run: { checkCase } })}
          />
        </div>
      )}
    </>
  );
}

function SideBySide({ student, match }: { student: Student; match: Match }): JSX.Element {
  const sides = [
    { name: student.name, source: match.attempt },
    { name: match.student?.name ?? t("ui.reference"), source: match.other },
  ];
  return (
    <>
      <p class="note run-note">{phrase("marking.likenessNote")}</p>
      <div class="sides">
        {sides.map(({ name, source }, i) => (
          <div key={i} class="side">
            <h3 class="eyebrow">
              <bdi>{name}</bdi>
            </h3>
            <Listing source={source} label={name} />
          </div>
        ))}
      </div>
    </>
  );
}

function detailOf(outcome: Outcome): string {
  if ("fault" in outcome) return sentenceFor(outcome.fault, locale.value);
  if (outcome.state === "interrupted") {
    const mayHelp = !/^(ui|marking)\./.test(outcome.reason.key);
    return `${say(outcome.reason)} ${mayHelp ? phrase("class.interruptedNote") : ""}`;
  }
  if (outcome.state === "broken") return t("ui.checkBroken", { text: outcome.why });
  return outcome.state === "notStarted" ? phrase("class.notStartedNote") : "";
}

/** Which file a student's work came from, and when it was saved. */
export function FileNote({ student: { file, savedAt } }: { student: Student }): JSX.Element {
  return (
    <p class="note file-note">
      <bdi title={file}>{file}</bdi> <span>{formatTime(savedAt)}</span>
    </p>
  );
}
