import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { say, t } from "../common/language.ts";
import { Notice } from "../common/notice.tsx";
import { HOME, route, type Route } from "../common/routes.ts";
import { FileDrop } from "../mazes/file-drop.tsx";
import { HomePage } from "../pages/home-page.tsx";
import { LabPage } from "../pages/lab-page.tsx";
import { LazyPythonPage } from "../pages/lazy-python-page.tsx";
import { LazyReferencePage } from "../pages/lazy-reference-page.tsx";
import { LessonPage } from "../pages/lesson-page.tsx";
import { PlaygroundPage } from "../pages/playground-page.tsx";
import { Header } from "./header.tsx";
import { StorageWarning } from "./storage-warning.tsx";

export function App(): JSX.Element {
  const current = route.value;
  const subject = subjectOf(current);
  const title = [subject, t("ui.product")].filter(Boolean).join(" – ");
  useEffect(() => void (document.title = title), [title]);

  return (
    <>
      <Header subject={current.page === "lesson" ? subject : ""} />
      <StorageWarning />
      <FileDrop />
      <Notice />
      <Page key={current.page === "lesson" ? current.entry.folder : current.page} route={current} />
    </>
  );
}

function subjectOf(current: Route): string {
  if (current.page === "lesson") return `${current.entry.number} · ${say(current.entry.title)}`;
  if (current.page === "lab") return t("ui.lab");
  if (current.page === "reference") return t("reference.title");
  if (current.page === "python") return t("ui.pythonGuide");
  return current.page === "playground" ? t("ui.playground") : "";
}

function Page({ route: current }: { route: Route }): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) {
    return (
      <main class="notice-page">
        <h1>{t("ui.brokenTitle")}</h1>
        <p>{t("ui.brokenText")}</p>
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
      return <LazyPythonPage />;
    case "reference":
      return <LazyReferencePage name={current.name} />;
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
