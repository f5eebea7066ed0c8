import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LessonEntry } from "../../course/course.ts";
import { DropTarget } from "../common/drop-target.tsx";
import { FileButton } from "../common/file-button.tsx";
import { t } from "../common/locale.ts";
import { useServices, type Services } from "../common/services.ts";
import { useKeptFocus } from "../common/use-kept-focus.ts";
import { useLoaded } from "../common/use-loaded.ts";
import { Actions } from "./actions.tsx";
import { ClassTable } from "./class-table.tsx";
import { loadExaminer } from "./examiner.ts";
import { LessonFilter, LESSONS } from "./lesson-filter.tsx";
import { MistakeList } from "./mistake-list.tsx";
import { Overview, rowsAmong } from "./overview.ts";
import { Progress } from "./progress.tsx";
import { WorkDialog, type Chosen } from "./work-dialog.tsx";

/** It outlives the page, so that a look at a lesson does not lose the class. */
let kept: Overview | undefined;

async function loadOverview({ loadSandbox }: Services): Promise<Overview> {
  if (kept) return kept;
  const examiner = await loadExaminer(await loadSandbox());
  return (kept ??= new Overview(examiner));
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
      <DropTarget invitationFor={() => "class.dropHere"} onFiles={add} />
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
  const chosen = useSignal<Chosen | undefined>(undefined);
  const lesson = useSignal<LessonEntry | undefined>(undefined);
  const { extras } = overview.roster.value;
  const shown = lesson.value?.exercises.map(({ id }) => id);
  const table = shown
    ? overview.tableFor(overview.examiner.columns.filter(({ id }) => shown.includes(id)))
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
