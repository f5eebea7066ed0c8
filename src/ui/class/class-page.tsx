import { useSignal, type Signal } from "@preact/signals";
import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { course } from "virtual:course";
import { writeCsv } from "../../classroom/csv.ts";
import { findMistakes, type Table } from "../../classroom/table.ts";
import type { LessonOutline } from "../../course/course.ts";
import { safeName } from "../../workbook/hand-in.ts";
import { Button, FileButton } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { download } from "../common/download.ts";
import { DropTarget } from "../common/drop-target.tsx";
import { useKeptFocus } from "../common/focus.ts";
import { useLoaded } from "../common/loading.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { useServices, type Services } from "../common/services.ts";
import { MessageText } from "../common/words.tsx";
import { ClassTable } from "./class-table.tsx";
import { loadExerciseRunner } from "./exercise-runner.ts";
import { Overview, rowsAmong } from "./overview.ts";
import { WorkDialog, type ChosenCell } from "./work-dialog.tsx";

/** It outlives the page, so that a look at a lesson does not lose the class. */
let kept: Overview | undefined;

/** The lessons that have columns in the table. */
const LESSONS = course.lessons.filter(({ exercises }) => exercises.length > 0);

const SHOWN_AT_FIRST = 8;

async function loadOverview({ loadSandbox }: Services): Promise<Overview> {
  if (kept) return kept;
  const runner = await loadExerciseRunner(await loadSandbox());
  return (kept ??= new Overview(runner));
}

export async function addToClass(services: Services, files: File[]): Promise<void> {
  return (await loadOverview(services)).add(files);
}

export function ClassPage(): JSX.Element {
  const services = useServices();
  const overview = useLoaded(() => loadOverview(services));
  const add = (files: File[]): Promise<void> => addToClass(services, files);
  const { students = [], refusals = [] } = overview?.roster.value ?? {};
  const hasFiles = students.length + refusals.length > 0;
  const removed = rowsAmong(overview?.removed.value ?? []);
  const page = useRef<HTMLElement>(null);
  useKeptFocus(page);

  return (
    <main ref={page} class="class-overview">
      <DropTarget promptFor={() => "class.dropHere"} onFiles={add} />
      <header class="bar">
        <h1>{t("ui.classOverview")}</h1>
        {hasFiles && <Actions overview={overview!} />}
      </header>
      {removed.length > 0 && (
        <div class="banner" role="alert">
          <span>{t("class.removed", { count: removed.length })}</span>
          <button onClick={() => overview!.undoRemoval()}>{t("ui.undo")}</button>
        </div>
      )}
      {hasFiles ? (
        <Results overview={overview!} />
      ) : (
        <div class="invitation">
          <h2>{t("class.dropHere")}</h2>
          <p>{t("class.introduction")}</p>
          <FileButton multiple class="primary large" label={t("class.choose")} onFiles={add} />
          <p class="note">{t("class.privacy")}</p>
        </div>
      )}
    </main>
  );
}

function Results({ overview }: { overview: Overview }): JSX.Element {
  const chosen = useSignal<ChosenCell | undefined>(undefined);
  const lesson = useSignal<LessonOutline | undefined>(undefined);
  const { extras } = overview.roster.value;
  const shown = lesson.value?.exercises.map(({ id }) => id);
  const table = shown
    ? overview.tableFor(overview.runner.columns.filter(({ id }) => shown.includes(id)))
    : overview.table.value;
  return (
    <>
      <div class="bar above-table">
        {LESSONS.length > 1 && <LessonFilter lesson={lesson} />}
        <Progress overview={overview} />
      </div>
      <ClassTable
        overview={overview}
        table={table}
        lessons={lesson.value ? [lesson.value] : LESSONS}
        chosen={chosen}
      />
      {extras.length > 0 && (
        <details class="extras note">
          <summary>{t("class.extras", { count: extras.length })}</summary>
          <ul>
            {extras.map(({ file }) => (
              <li key={file}>{file}</li>
            ))}
          </ul>
        </details>
      )}
      <MistakeList table={table} chosen={chosen} />
      {chosen.value && <WorkDialog table={table} overview={overview} chosen={chosen} />}
    </>
  );
}

function Actions({ overview }: { overview: Overview }): JSX.Element {
  const isAsking = useSignal(false);
  const { unchecked, unjudged } = overview.table.value;
  const missing = unchecked + unjudged;
  const close = (): void => void (isAsking.value = false);

  function saveCsv(): void {
    close();
    const csv = writeCsv(overview.table.value, overview.roster.value.refusals, locale.value);
    const name = `${safeName(localize(course.title))} - ${t("ui.classOverview")}.csv`;
    download(name, new Blob([csv], { type: "text/csv;charset=utf-8" }));
  }
  return (
    <div class="bar">
      <FileButton
        multiple
        label={t("class.addMore")}
        onFiles={(files) => void overview.add(files)}
      />
      <Button
        icon={Download}
        label={t("class.saveCsv")}
        onClick={missing > 0 ? () => (isAsking.value = true) : saveCsv}
      />
      <Button icon={Trash2} label={t("class.clear")} onClick={() => overview.clear()} />
      {isAsking.value && (
        <SmallDialog
          title={t(missing > 0 ? "class.unfinished" : "class.nowFinished")}
          onClose={close}
        >
          {missing > 0 && <p>{t("class.unfinishedText", { count: missing })}</p>}
          <div class="bar">
            <button autofocus onClick={close}>
              {t("ui.cancel")}
            </button>
            <button onClick={saveCsv}>
              {t(missing > 0 ? "class.saveAnyway" : "class.saveCsv")}
            </button>
          </div>
        </SmallDialog>
      )}
    </div>
  );
}

function Progress({ overview }: { overview: Overview }): JSX.Element {
  const { rows, started, unchecked, unjudged } = overview.table.value;
  const refused = overview.roster.value.refusals.length;
  const isStopped = overview.isStopped.value;
  const done = started - unchecked;
  const stage = unchecked === 0 ? "finished" : isStopped ? "stopped" : "checking";
  const canRetry = unchecked === 0 && unjudged > 0;

  return (
    <div class="bar class-progress" aria-busy={stage === "checking"}>
      {/* The count is outside the live region, or a screen reader would read out every change. */}
      <p role="status">
        <span>{t(`class.${stage}`, { students: rows.length, sketches: started - unjudged })}</span>{" "}
        {refused > 0 && <b>{t("class.refused", { count: refused })}</b>}{" "}
        {canRetry && <b>{t("class.unjudged", { count: unjudged })}</b>}
      </p>
      {canRetry && <button onClick={() => overview.retry()}>{t("class.retry")}</button>}
      {unchecked > 0 && (
        <>
          <progress aria-label={t("class.progress")} value={done} max={started} />
          <span class="note">
            {done} / {started}
          </span>
          <button onClick={() => (isStopped ? overview.resume() : overview.stop())}>
            {t(isStopped ? "class.resume" : "class.stop")}
          </button>
        </>
      )}
    </div>
  );
}

/** While `lesson` is undefined, all lessons are shown. */
function LessonFilter({ lesson }: { lesson: Signal<LessonOutline | undefined> }): JSX.Element {
  return (
    <select
      aria-label={t("class.lessonsShown")}
      onChange={({ currentTarget }) => (lesson.value = LESSONS[currentTarget.selectedIndex - 1])}
    >
      <option>{t("class.allLessons")}</option>
      {LESSONS.map(({ folder, number, title }) => (
        <option key={folder}>
          {t("ui.lessonNumber", { number })} · {localize(title)}
        </option>
      ))}
    </select>
  );
}

interface MistakeListProps {
  table: Table;
  chosen: Signal<ChosenCell | undefined>;
}

function MistakeList({ table, chosen }: MistakeListProps): JSX.Element | null {
  const showsAll = useSignal(false);
  const mistakes = findMistakes(table);
  if (mistakes.length === 0) return null;
  const shown = showsAll.value ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST);

  return (
    <section class="mistakes">
      <h2>{t("class.mistakes")}</h2>
      <p class="note">{t("class.mistakesNote")}</p>
      <ol>
        {shown.map(({ column, example, students }, i) => (
          <li key={i}>
            <p class="count">
              <b>{students.length}</b>{" "}
              {t(students.length === 1 ? "class.oneStudent" : "class.students")}
            </p>
            <div>
              <h3>
                {t("ui.lessonNumber", { number: column.lesson })} · {say(column.title)}
              </h3>
              <p>
                <MessageText text={say(example)} />
              </p>
              <div class="bar">
                {students.map((student, n) => (
                  <button key={n} onClick={() => (chosen.value = { student, column })}>
                    <bdi>{student.name}</bdi>
                  </button>
                ))}
              </div>
            </div>
          </li>
        ))}
      </ol>
      {mistakes.length > SHOWN_AT_FIRST && (
        <button onClick={() => (showsAll.value = !showsAll.value)}>
          {t(showsAll.value ? "class.showFewer" : "class.showAll", { count: mistakes.length })}
        </button>
      )}
    </section>
  );
}
