import { useComputed, useSignal, type Signal } from "@preact/signals";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Spots } from "../../checks/verdict.ts";
import { sentenceFor } from "../../checks/wording.ts";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import type { Attempt, ClassExercise, Student } from "../../classroom/roster.ts";
import { outcomeFor, type Table } from "../../classroom/table.ts";
import { LANGUAGES } from "../../languages/list.ts";
import { LIMITS } from "../../trace/limits.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Source } from "../../workbook/drafts.ts";
import { IconButton, RadioRow } from "../common/buttons.tsx";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { highlighted } from "../common/highlighted.tsx";
import { LatestTask } from "../common/latest-task.ts";
import { formatTime, locale, t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { faultScene } from "../stage/layers.ts";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { ExerciseRunner } from "./exercise-runner.ts";
import type { Overview } from "./overview.ts";

/** Colouring more than this would hold up the page. */
const LONGEST_COLORED = 20_000;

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
      <Versions overview={overview} chosen={chosen.value!} />
    </LargeDialog>
  );
}

interface VersionsProps {
  overview: Overview;
  chosen: ChosenCell;
}

/** It starts with the attempt that passed, or else with the latest code. */
function Versions({ overview, chosen }: VersionsProps): JSX.Element {
  const { student, column } = chosen;
  const choice = useSignal<{ of: ChosenCell; attempt?: Attempt } | undefined>(undefined);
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
  const source = choice.value?.of === chosen ? choice.value.attempt : (passed ?? latest.at(0));
  const outcome = outcomeOf(source);
  const isMixed = attempts.some(({ language }) => language !== attempts[0].language);

  function nameOf(attempt?: Attempt): string {
    const name = t(`class.version.${attempt?.version ?? "latest"}`);
    return attempt && isMixed ? `${name} · ${LANGUAGES[attempt.language].name}` : name;
  }

  return (
    <>
      {options.length > 1 && (
        <RadioRow
          label={t("class.version")}
          options={[...options.keys()]}
          chosen={options.indexOf(source)}
          nameOf={(each) => nameOf(options[each])}
          onChoose={(each) => (choice.value = { of: chosen, attempt: options[each] })}
        />
      )}
      <p
        role="status"
        class={`verdict ${"fault" in outcome ? "failed" : outcome.state === "passed" ? "met" : ""}`}
      >
        <b>{say(summaryOf(outcome))}</b> <MessageText text={detailOf(outcome)} />
      </p>
      {source !== undefined && (
        <div key={`${column.id} ${source.language} ${source.code}`} class="sides">
          <Listing
            source={source}
            faultLine={"fault" in outcome ? outcome.fault.place?.line : undefined}
          />
          <StudentPicture
            runner={overview.runner}
            id={column.id}
            student={student}
            source={source}
            outcome={outcome}
          />
        </div>
      )}
    </>
  );
}

function detailOf(outcome: Outcome): string {
  if ("fault" in outcome) return sentenceFor(outcome.fault, locale.value);
  if (outcome.state === "interrupted") {
    const mayHelp = outcome.reason.key !== "ui.notOffered";
    return `${say(outcome.reason)} ${mayHelp ? t("class.interruptedNote") : ""}`;
  }
  if (outcome.state === "broken") return t("ui.checkBroken", { text: outcome.why });
  return outcome.state === "notStarted" ? t("class.notStartedNote") : "";
}

/** Which file a student's work came from, and when it was saved. */
export function FileNote({ student: { file, savedAt } }: { student: Student }): JSX.Element {
  return (
    <p class="note file-note">
      <bdi title={file}>{file}</bdi> <span>{formatTime(savedAt)}</span>
    </p>
  );
}

/** Code to read, with line numbers. */
function Listing({ source, faultLine }: { source: Source; faultLine?: number }): JSX.Element {
  const highlight = useRef<HTMLDivElement>(null);
  // Not a layout effect, which would come before the dialog is open.
  useEffect(() => highlight.current?.scrollIntoView({ block: "center" }), [faultLine]);
  const [numbers, code] = useMemo(() => {
    const text = source.code.slice(0, LIMITS.sourceLength).replace(/\r\n?/g, "\n");
    const lines = text.split("\n").map((_, i) => i + 1);
    return [
      lines.join("\n"),
      text.length > LONGEST_COLORED ? text : highlighted(text, source.language),
    ];
  }, [source]);

  return (
    <div class="listing" role="region" aria-label={t("class.code")} tabIndex={0}>
      <div>
        {faultLine && <div ref={highlight} class="fault-line" style={{ "--line": faultLine }} />}
        <pre aria-hidden>{numbers}</pre>
        <pre>{code}</pre>
      </div>
    </div>
  );
}

interface StudentPictureProps {
  runner: ExerciseRunner;
  id: string;
  student: Student;
  source: Source;
  outcome: Outcome;
}

interface LoadedPicture {
  trace: Trace;
  /** Present if it is the case that failed. */
  spots?: Spots;
}

/** The table keeps no traces, so the sketch is run again to be seen. */
function StudentPicture({
  runner,
  id,
  student,
  source,
  outcome,
}: StudentPictureProps): JSX.Element {
  const picture = useSignal<LoadedPicture | undefined>(undefined);
  // An unchecked sketch might crash the sandbox, and with it the checks that are under way.
  const canDraw = outcome.state !== "unchecked" && outcome.state !== "interrupted";

  useEffect(() => {
    if (!canDraw) return;
    const task = new LatestTask();
    void task.start(async (signal) => {
      const verdict =
        "fault" in outcome ? await runner.judge(id, source, student, signal) : undefined;
      const trace = verdict?.picture ?? (await runner.draw(id, source, student, signal));
      picture.value = { trace, spots: verdict?.failure?.spots };
    });
    return () => task.cancel();
  }, [outcome]);

  const scene = useComputed(() =>
    picture.value ? faultScene(picture.value.trace, picture.value.spots) : EMPTY_SCENE,
  );

  const caption = canDraw ? captionOf(picture.value) : t("class.noDrawing");
  return (
    <figure aria-busy={canDraw && !picture.value}>
      <Stage scene={scene} label={t("class.drawing")} />
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
}

function captionOf(picture: LoadedPicture | undefined): string {
  if (!picture) return t("ui.running");
  const { marks, board } = picture.trace;
  if (marks.kind.length === 0 && !board) return t("class.drewNothing");
  return t(picture.spots ? "class.failingCase" : "class.ownCase");
}
