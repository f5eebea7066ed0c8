import { ArrowRight, Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import type { Exercise } from "../../course/course.ts";
import { focusOn } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { showPane } from "../common/panes.ts";
import { useServices } from "../common/services.ts";
import { CourseHtml } from "../common/words.tsx";
import { ProseBlock } from "./prose-block.tsx";

/** Every task is in the page, for printing. The screen shows only the open exercise's. */
export function Task({ exercise: { id, task, hints } }: { exercise: Exercise }): JSX.Element {
  const { storage } = useServices();
  const shown = storage.workOn(id).hintsShown ?? 0;

  function showHint({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The last hint takes its button away, and the focus must not fall back to the page's start.
    if (shown + 1 === hints.length) focusOn(currentTarget.parentElement!);
    storage.update(id, { hintsShown: shown + 1 });
  }

  return (
    <div class="task">
      {task.map((block, i) => (
        <ProseBlock key={i} block={block} />
      ))}
      <div aria-live="polite">
        {hints.slice(0, shown).map((hint, i) => (
          <div key={i} class="hint">
            <p class="eyebrow">{t("ui.hintNumber", { number: i + 1 })}</p>
            <CourseHtml as="div" html={hint} />
          </div>
        ))}
      </div>
      <div class="bar">
        <button class="primary to-code" onClick={() => showPane("code")}>
          {t("view.toCode")}
          <ArrowRight size={15} aria-hidden />
        </button>
        {shown < hints.length && (
          <button onClick={showHint}>
            <Lightbulb size={15} aria-hidden />
            <span>{t("ui.nextHint", { number: shown + 1, total: hints.length })}</span>
          </button>
        )}
      </div>
    </div>
  );
}
