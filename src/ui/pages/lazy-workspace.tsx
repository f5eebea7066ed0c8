import type { JSX } from "preact";
import type { Activity } from "../../course/course.ts";
import { t } from "../common/locale.ts";
import { useLoaded } from "../common/use-loaded.ts";

/** The editor, the compiler and p5 load after the lesson's text is on the page. */
export function LazyWorkspace({ activity }: { activity?: Activity }): JSX.Element {
  const loaded = useLoaded(
    async () => activity && import("../workspace/workspace.tsx"),
    activity ? "after the text" : "before the text",
  );
  if (!loaded || !activity) return <div class="workspace loading">{t("ui.loading")}</div>;
  return <loaded.Workspace key={activity.id} activity={activity} />;
}
