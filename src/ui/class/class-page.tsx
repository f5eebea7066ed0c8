import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LessonEntry } from "../../course/course.ts";
import { DropTarget } from "../common/drop-target.tsx";
import { FileButton } from "../common/file-button.tsx";
import { t } from "../common/language.ts";
import { useLoaded } from "../common/use-loaded.ts";
import { useKeptFocus } from "../common/use-kept-focus.ts";
import { Actions } from "./actions.tsx";
import { ClassTable } from "./class-table.tsx";
import { loadExaminer } from "./examiner.ts";
import { LessonFilter, LESSONS, narrowTo } from "./lesson-filter.tsx";
import { MistakeList } from "./mistake-list.tsx";
import { Overview } from "./overview.ts";
import { Progress } from "./progress.tsx";
import { WorkDialog, type Chosen } from "./work-dialog.tsx";

/** It outlives the page, so that a look at a lesson does not lose the class. */
let kept: Overview | undefined;

async function loadOverview(): Promise<Overview> {
  if (kept) return kept;
  const examiner = await loadExaminer();
  return (kept ??= new Overview(examiner));
}

export function ClassPage(): JSX.Element {
  const overview = useLoaded(loadOverview);
  const add = async (files: File[]): Promise<void> => (await loadOverview()).add(files);
  const { students = [], refusals = [] } = overview?.roster.value ?? {};
  const hasFiles = students.length + refusals.length > 0;
  const page = useRef<HTMLElement>(null);
  useKeptFocus(page);

  return (
    <main ref={page} class="class-overview">
      <DropTarget invitationFor={() => "class.dropHere"} onFiles={add} />
      <header class="bar">
        <h1>{t("ui.classOverview")}</h1>
        {hasFiles && <Actions overview={overview!} />}
      </header>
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
  const whole = overview.table.value;
  const table = lesson.value ? narrowTo(lesson.value, whole) : whole;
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
      <MistakeList table={table} chosen={chosen} />
      {chosen.value && <WorkDialog table={table} examiner={overview.examiner} chosen={chosen} />}
    </>
  );
}
