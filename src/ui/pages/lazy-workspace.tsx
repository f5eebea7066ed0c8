import type { JSX } from "preact";
import type { Activity } from "../../course/course.ts";
import { useLoaded } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";

/** The editor, the compiler and p5 load after the lesson's text is on the page. */
export function LazyWorkspace({ activity }: { activity?: Activity }): JSX.Element {
  const { loadSandbox } = useServices();
  const loaded = useLoaded(
    async () => activity && Promise.all([import("../workspace/workspace.tsx"), loadSandbox()]),
    activity ? "after the text" : "before the text",
  );
  if (!loaded || !activity) return <div class="workspace loading">{t("ui.loading")}</div>;
  const [{ Workspace }, sandbox] = loaded;
  return <Workspace key={activity.id} activity={activity} sandbox={sandbox} />;
}
