import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { InterfaceKey } from "../../messages/interface.ts";
import { lazyPart } from "../common/lazy-part.tsx";
import { read, t } from "../common/locale.ts";
import { Notice } from "../common/notice.tsx";
import { HOME, route, type Route } from "../common/routes.ts";
import { useServices } from "../common/services.ts";
import { HomePage } from "../pages/home-page.tsx";
import { LabPage } from "../pages/lab-page.tsx";
import { lazyPage } from "../pages/lazy-page.tsx";
import { LessonPage } from "../pages/lesson-page.tsx";
import { PlaygroundPage } from "../pages/playground-page.tsx";
import { FileDrop } from "./file-drop.tsx";
import { Header } from "./header.tsx";
import { useFocusOnNewPage } from "./page-focus.tsx";
import { SaveReminder } from "./save-reminder.tsx";

const StorageWarning = lazyPart(async () => (await import("./storage-warning.tsx")).StorageWarning);
const PythonPage = lazyPage(async () => (await import("../pages/python-page.tsx")).PythonPage);
const ReferencePage = lazyPage(
  async () => (await import("../pages/reference-page.tsx")).ReferencePage,
);
const SharedPage = lazyPage(async () => (await import("../pages/shared-page.tsx")).SharedPage);
const MyWorkPage = lazyPage(async () => (await import("../my-work/my-work-page.tsx")).MyWorkPage);
const ClassPage = lazyPage(async () => (await import("../class/class-page.tsx")).ClassPage);

const TITLES: Partial<Record<Route["page"], InterfaceKey>> = {
  playground: "ui.playground",
  lab: "ui.lab",
  reference: "reference.title",
  python: "ui.pythonGuide",
  share: "ui.sharedSketch",
  work: "ui.myWork",
  class: "ui.classOverview",
};

export function App(): JSX.Element {
  const { storage } = useServices();
  const current = route.value;
  const subject = subjectOf(current);
  const title = [subject, t("ui.product")].filter(Boolean).join(" – ");
  useEffect(() => void (document.title = title), [title]);
  const page = current.page === "lesson" ? current.entry.folder : current.page;
  useFocusOnNewPage(page);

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

function subjectOf(current: Route): string {
  if (current.page === "lesson") return `${current.entry.number} · ${read(current.entry.title)}`;
  const title = TITLES[current.page];
  return title ? t(title) : "";
}

function Page({ route: current }: { route: Route }): JSX.Element {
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
      return <PlaygroundPage />;
    case "lab":
      return <LabPage />;
    case "python":
      return <PythonPage />;
    case "reference":
      return <ReferencePage name={current.name} />;
    case "share":
      return <SharedPage key={current.payload} payload={current.payload} />;
    case "work":
      return <MyWorkPage />;
    case "class":
      return <ClassPage />;
    case "lesson":
      return <LessonPage entry={current.entry} activityId={current.activityId} />;
    case "missing":
      return (
        <main class="notice-page">
          <h1>{t("ui.missingTitle")}</h1>
          <p>{t("ui.missingText")}</p>
          <a class="button primary" href={HOME}>
            {t("ui.allLessons")}
          </a>
        </main>
      );
  }
}
