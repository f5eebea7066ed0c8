import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Activity } from "../../course/course.ts";
import type { LanguageId } from "../../languages/list.ts";
import { useLoaded } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";

interface Props {
  activity?: Activity;
  /** From `useSketchLanguage`. */
  language: Signal<LanguageId>;
}

/** The editor, the compiler and p5 load after the lesson's text is on the page. */
export function LazyWorkspace({ activity, language }: Props): JSX.Element {
  const { loadSandbox } = useServices();
  const loaded = useLoaded(
    async () => activity && Promise.all([import("../workspace/workspace.tsx"), loadSandbox()]),
    activity ? "after the text" : "before the text",
  );
  if (!loaded || !activity) return <div class="workspace loading">{t("ui.loading")}</div>;
  const [{ Workspace }, sandbox] = loaded;
  return <Workspace key={activity.id} activity={activity} language={language} sandbox={sandbox} />;
}
