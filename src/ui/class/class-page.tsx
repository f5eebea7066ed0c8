import { useSignal, type Signal } from "@preact/signals";
import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { course } from "virtual:course";
import { listAuthored } from "../../assignment/stored.ts";
import { sentenceFor } from "../../checks/wording.ts";
import { writeCsv } from "../../classroom/csv.ts";
import type { ClassExercise } from "../../classroom/roster.ts";
import { findMistakes, type Table } from "../../classroom/table.ts";
import { safeName } from "../../workbook/hand-in.ts";
import { isWritten } from "../../workbook/work.ts";
import { Button, FileButton } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { download } from "../common/download.ts";
import { DropTarget } from "../common/drop-target.tsx";
import { useKeptFocus } from "../common/focus.ts";
import { useLoaded } from "../common/loading.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { PageLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useServices, type Services } from "../common/services.ts";
import { MessageText } from "../common/words.tsx";
import { ClassTable, groupOf, lessonTitleOf } from "./class-table.tsx";
import { ExerciseRunner } from "./exercise-runner.ts";
import { FactLegend } from "./facts.tsx";
import { Overview, rowsAmong } from "./overview.ts";
import { WorkDialog, type ChosenCell } from "./work-dialog.tsx";

/** It outlives the page, so that a look at a lesson does not start the checks again. */
let loading: Promise<Overview> | undefined;

const SHOWN_AT_FIRST = 8;

function loadOverview({ storage, loadSandbox }: Services): Promise<Overview> {
  async function load(): Promise<Overview> {
    const overview = new Overview(await ExerciseRunner.load(await loadSandbox()));
    overview.setOwn(listAuthored(storage.workbook));
    await overview.restore();
    return overview;
  }
  return (loading ??= load()).catch((error) => {
    loading = undefined;
    throw error;
  });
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
  const own = listAuthored(services.storage.current);
  useLayoutEffect(() => overview?.setOwn(own), [overview, JSON.stringify(own)]);
  const hasUnsaved = overview?.marking.current.hasUnsaved;

  return (
    <main ref={page} class="class-overview">
      <DropTarget promptFor={() => "class.dropHere"} onFiles={add} />
      <header class="bar">
        <h1>{t("ui.classOverview")}</h1>
        <div class="bar">
          {hasFiles && <Actions overview={overview!} />}
          {overview && (hasFiles || !overview.marking.current.isEmpty) && (
            <EraseButton overview={overview} />
          )}
        </div>
      </header>
      {(hasUnsaved || overview?.cannotKeepFiles.value) && (
        <p class="banner warning" role="alert">
          {phrase(hasUnsaved ? "marking.cannotSave" : "marking.cannotKeepFiles")}
        </p>
      )}
      {removed.length > 0 && (
        <div class="banner" role="alert">
          <span>{phrase("class.removed", { count: removed.length })}</span>
          <button onClick={() => overview!.undoRemoval()}>{t("ui.undo")}</button>
        </div>
      )}
      {hasFiles ? (
        <Results overview={overview!} />
      ) : (
        <div class="invitation" aria-busy={!overview}>
          <h2>{t("class.dropHere")}</h2>
          <p>{phrase("class.introduction")}</p>
          <FileButton multiple class="primary large" label={phrase("class.choose")} onFiles={add} />
          <p class="note">{phrase("class.privacy")}</p>
          <PageLink page="author" />
        </div>
      )}
    </main>
  );
}

function Results({ overview }: { overview: Overview }): JSX.Element {
  const chosen = useSignal<ChosenCell | undefined>(undefined);
  const group = useSignal("");
  const { extras } = overview.roster.value;
  const columns = overview.columns.value;
  const shown = columns.filter((column) => groupOf(column) === group.value);
  const table = shown.length > 0 ? overview.tableFor(shown) : overview.table.value;
  return (
    <>
      <div class="bar above-table">
        <LessonFilter columns={columns} group={group} />
        <Progress overview={overview} />
      </div>
      <ClassTable overview={overview} table={table} chosen={chosen} />
      <FactLegend />
      {extras.length > 0 && (
        <details class="extras note">
          <summary>{phrase("class.extras", { count: extras.length })}</summary>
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
  const { rows, unchecked, unjudged } = overview.table.value;
  const missing = unchecked + unjudged;
  const close = (): void => void (isAsking.value = false);

  function saveCsv(): void {
    close();
    const csv = writeCsv(overview.table.value, overview.roster.value.refusals, locale.value);
    const name = `${safeName(localize(course.title))} - ${t("ui.classOverview")}.csv`;
    download(name, new Blob([csv], { type: "text/csv;charset=utf-8" }));
  }
  return (
    <>
      <FileButton
        multiple
        label={phrase("class.addMore")}
        onFiles={(files) => void overview.add(files)}
      />
      <Button
        icon={Download}
        label={phrase("class.saveCsv")}
        onClick={missing > 0 ? () => (isAsking.value = true) : saveCsv}
      />
      {rows.some(({ feedback }) => [...feedback.values()].some(isWritten)) && (
        <Button
          icon={Download}
          label={phrase("marking.saveAll")}
          onClick={() => overview.marking.save(overview.roster.value.students)}
        />
      )}
      <button onClick={() => overview.clear()}>{phrase("class.clear")}</button>
      {isAsking.value && (
        <SmallDialog
          title={phrase(missing > 0 ? "class.unfinished" : "class.nowFinished")}
          onClose={close}
        >
          {missing > 0 && <p>{phrase("class.unfinishedText", { count: missing })}</p>}
          <div class="bar">
            <button autofocus onClick={close}>
              {t("ui.cancel")}
            </button>
            <button onClick={saveCsv}>
              {phrase(missing > 0 ? "class.saveAnyway" : "class.saveCsv")}
            </button>
          </div>
        </SmallDialog>
      )}
    </>
  );
}

function EraseButton({ overview }: { overview: Overview }): JSX.Element {
  const isAsking = useSignal(false);
  const close = (): void => void (isAsking.value = false);
  function erase(): void {
    close();
    void overview.erase();
  }
  return (
    <>
      <Button
        icon={Trash2}
        label={phrase("marking.erase")}
        onClick={() => (isAsking.value = true)}
      />
      {isAsking.value && (
        <SmallDialog title={phrase("marking.eraseQuestion")} onClose={close}>
          <p>{phrase("marking.eraseWarning")}</p>
          <div class="bar">
            <button autofocus onClick={close}>
              {t("ui.cancel")}
            </button>
            <button class="destructive" onClick={erase}>
              {phrase("marking.eraseNow")}
            </button>
          </div>
        </SmallDialog>
      )}
    </>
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
        <span>
          {phrase(`class.${stage}`, { students: rows.length, sketches: started - unjudged })}
        </span>{" "}
        {refused > 0 && <b>{phrase("class.refused", { count: refused })}</b>}{" "}
        {canRetry && <b>{phrase("class.unjudged", { count: unjudged })}</b>}
      </p>
      {canRetry && <button onClick={() => overview.retry()}>{phrase("class.retry")}</button>}
      {unchecked > 0 && (
        <>
          <progress aria-label={phrase("class.progress")} value={done} max={started} />
          <span class="note">
            {done} / {started}
          </span>
          <button onClick={() => (isStopped ? overview.resume() : overview.stop())}>
            {phrase(isStopped ? "class.resume" : "class.stop")}
          </button>
        </>
      )}
    </div>
  );
}

interface LessonFilterProps {
  columns: ClassExercise[];
  /** From `groupOf`. While it names none of the columns' groups, all are shown. */
  group: Signal<string>;
}

function LessonFilter({ columns, group }: LessonFilterProps): JSX.Element | null {
  const groups = new Map(columns.map((column) => [groupOf(column), lessonTitleOf(column)]));
  if (groups.size < 2) return null;
  return (
    <select
      aria-label={phrase("class.lessonsShown")}
      value={groups.has(group.value) ? group.value : ""}
      onChange={({ currentTarget }) => (group.value = currentTarget.value)}
    >
      <option value="">{phrase("class.allLessons")}</option>
      {[...groups].map(([name, title]) => (
        <option key={name} value={name}>
          {title ? `${name} · ${title}` : name}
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
      <h2>{phrase("class.mistakes")}</h2>
      <p class="note">{phrase("class.mistakesNote")}</p>
      <ol>
        {shown.map(({ column, example, students }, i) => (
          <li key={i}>
            <p class="count">
              <b>{students.length}</b>{" "}
              {phrase(students.length === 1 ? "class.oneStudent" : "class.students")}
            </p>
            <div>
              <h3>
                {groupOf(column)} · {say(column.title)}
              </h3>
              <p>
                <MessageText text={sentenceFor(example, locale.value)} />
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
          {phrase(showsAll.value ? "class.showFewer" : "class.showAll", { count: mistakes.length })}
        </button>
      )}
    </section>
  );
}
