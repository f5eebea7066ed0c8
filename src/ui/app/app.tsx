import { signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { InterfaceKey } from "../../messages/interface.ts";
import { SKETCH_PREFIX } from "../../workbook/work.ts";
import { DropTarget, mazeFileReceiver } from "../common/drop-target.tsx";
import { lazyPage, lazyPart, useLoaded } from "../common/loading.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { Notice } from "../common/notice.tsx";
import { PAGE_TITLES, pageLink, route, type PageRoute } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { loadLabExercises } from "../lab/exercises.ts";
import { HomePage } from "../pages/home-page.tsx";
import { LessonPage } from "../pages/lesson-page.tsx";
import { PlaygroundPage } from "../pages/playground-page.tsx";
import { Header } from "./header.tsx";
import { useFocusOnNewPage } from "./page-focus.tsx";

const StorageWarning = lazyPart(
  async () => (await import("../my-work/work-file.tsx")).StorageWarning,
);
const GuidePage = lazyPage(async () => (await import("../pages/guide-page.tsx")).GuidePage);
const ReferencePage = lazyPage(
  async () => (await import("../pages/reference-page.tsx")).ReferencePage,
);
const SharedPage = lazyPage(async () => (await import("../pages/shared-page.tsx")).SharedPage);
const EmbedPage = lazyPage(async () => (await import("../pages/embed-page.tsx")).EmbedPage);
const MyWorkPage = lazyPage(async () => (await import("../my-work/my-work-page.tsx")).MyWorkPage);
const AuthorPage = lazyPage(async () => (await import("../author/author-page.tsx")).AuthorPage);
const loadAssigned = (): Promise<typeof import("../pages/assigned-page.tsx")> =>
  import("../pages/assigned-page.tsx");
const AssignedPage = lazyPage(async () => (await loadAssigned()).AssignedPage);
const AssignmentLinkPage = lazyPage(async () => (await loadAssigned()).AssignmentLinkPage);
const ClassPage = lazyPage(async () => (await import("../class/class-page.tsx")).ClassPage);

/** How long work may stay out of a file before the reminder shows: half a class period. */
const QUIET_MILLISECONDS = 20 * 60_000;

export function App(): JSX.Element {
  const { storage } = useServices();
  const current = route.value;
  const subject = subjectOf(current);
  const sketchName = useComputed(() => {
    const open = route.value;
    return open.page === "playground" && storage.workOn(SKETCH_PREFIX + open.name).name;
  });
  const title = [sketchName.value, subject, t("ui.product")].filter(Boolean).join(" – ");
  useEffect(() => void (document.title = title), [title]);
  const page = current.page === "lesson" ? current.entry.folder : current.page;
  useFocusOnNewPage(current.page === "playground" ? page + current.name : page);

  return (
    <>
      <Header subject={current.page === "lesson" ? subject : ""} />
      {storage.cannotSave.value ? <StorageWarning /> : <SaveReminder />}
      <FileDrop />
      <Notice />
      <Page key={page} route={current} />
    </>
  );
}

function subjectOf(current: PageRoute): string {
  if (current.page === "lesson")
    return `${current.entry.number} · ${localize(current.entry.title)}`;
  if (current.page === "assigned" || current.page === "assignment") return t("assigned.title");
  if ("payload" in current) return t("ui.sharedSketch");
  return current.page === "home" || current.page === "missing" ? "" : t(PAGE_TITLES[current.page]);
}

export function Page({ route: current }: { route: PageRoute }): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) {
    // index.html says so above the app, and the connection is then not to blame.
    const isTooOld = !document.getElementById("too-old")!.hidden;
    return (
      <main class="notice-page">
        <h1>{t("ui.brokenTitle")}</h1>
        {!isTooOld && <p>{t("ui.brokenText")}</p>}
        <button class="primary" onClick={() => location.reload()}>
          {t("ui.reload")}
        </button>
      </main>
    );
  }
  switch (current.page) {
    case "home":
      return <HomePage />;
    case "playground":
      return <PlaygroundPage key={current.name} name={current.name} />;
    case "lab":
      return <LabPage />;
    case "python":
      return <GuidePage />;
    case "reference":
      return <ReferencePage name={current.name} />;
    case "share":
      return <SharedPage key={current.payload} payload={current.payload} />;
    case "embed":
      return <EmbedPage key={current.payload} payload={current.payload} />;
    case "work":
      return <MyWorkPage />;
    case "assignment":
      return <AssignmentLinkPage key={current.payload} payload={current.payload} />;
    case "assigned":
      return <AssignedPage key={current.name} name={current.name} />;
    case "author":
      return <AuthorPage name={current.name} />;
    case "class":
      return <ClassPage />;
    case "lesson":
      return <LessonPage entry={current.entry} activityId={current.activityId} />;
    case "missing":
      return (
        <main class="notice-page">
          <h1>{t("ui.missingTitle")}</h1>
          <p>{t("ui.missingText")}</p>
          <a class="button primary" href="#/">
            {t("ui.allLessons")}
          </a>
        </main>
      );
  }
}

function FileDrop(): JSX.Element | null {
  const { storage } = useServices();
  // A teacher's pages keep every file for themselves.
  if (route.value.page === "class" || route.value.page === "author") return null;
  const deliver = async (files: File[]): Promise<void> =>
    (await import("./dropped-files.ts")).deliver(files, storage);
  return <DropTarget promptFor={promptFor} onFiles={deliver} />;
}

function promptFor(isJson: boolean): InterfaceKey {
  if (isJson || route.value.page === "work") return "myWork.dropHere";
  return mazeFileReceiver.value ? "ui.dropHere" : "ui.dropSketch";
}

const isPutOff = signal(false);
/** When the oldest work that is in no file began. A sketch's own `savedAt` moves with each edit. */
let notInFileSince = Infinity;

/** Browsers delete the storage of sites that have not been visited, so a file is the safe copy. */
function SaveReminder(): JSX.Element | null {
  const { storage } = useServices();
  const isDue = useComputed((): boolean => {
    const oldest = storage.current.findOldestNotInFile();
    notInFileSince = oldest === undefined ? Infinity : Math.min(notInFileSince, oldest);
    const { page } = route.value;
    if (oldest === undefined || isPutOff.value || page === "work" || page === "class") return false;
    return page === "home" || Date.now() - notInFileSince > QUIET_MILLISECONDS;
  });
  if (!isDue.value) return null;
  return (
    <aside class="banner reminder" aria-label={t("myWork.saveTitle")}>
      <span>{t("myWork.reminder")}</span>
      <div class="bar">
        <a class="button" href={pageLink("work")}>
          {t("myWork.saveFile")}
        </a>
        <button onClick={() => (isPutOff.value = true)}>{t("myWork.later")}</button>
      </div>
    </aside>
  );
}

function LabPage(): JSX.Element {
  const view = useLoaded(() => import("../lab/lab-view.tsx"));
  const sandbox = useLoaded(useServices().loadSandbox);
  const exercises = useLoaded(() => loadLabExercises(locale.value), locale.value);
  if (!view || !sandbox || !exercises) return <main class="notice-page">{t("ui.loading")}</main>;
  return <view.LabView exercises={exercises} host={sandbox.host} />;
}
