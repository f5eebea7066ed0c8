import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../common/language.ts";
import { useLoaded } from "../common/use-loaded.ts";
import { Actions } from "./actions.tsx";
import { ClassTable } from "./class-table.tsx";
import { loadExaminer } from "./examiner.ts";
import { ChooseFiles, DropZone } from "./intake.tsx";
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

  return (
    <main class="class-overview">
      <DropZone onFiles={add} />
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
          <ChooseFiles class="primary large" label={t("class.choose")} onFiles={add} />
          <p class="note">{t("class.privacy")}</p>
        </div>
      )}
    </main>
  );
}

function Results({ overview }: { overview: Overview }): JSX.Element {
  const chosen = useSignal<Chosen | undefined>(undefined);
  const table = overview.table.value;
  return (
    <>
      <Progress overview={overview} />
      <ClassTable overview={overview} chosen={chosen} />
      <MistakeList table={table} chosen={chosen} />
      {chosen.value && <WorkDialog table={table} examiner={overview.examiner} chosen={chosen} />}
    </>
  );
}
