// An exercise's task and hints, and the prose that they and lessons are made of.
import { ArrowRight, Lightbulb, RotateCw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Exercise, Figure, Prose } from "../../course/course.ts";
import { FeedbackNote } from "./assigned.tsx";
import { IconButton } from "./buttons.tsx";
import { focusOn } from "./focus.ts";
import { t } from "./locale.ts";
import { showPane } from "./panes.ts";
import { useServices } from "./services.ts";
import { CourseHtml } from "./words.tsx";

interface TaskProps {
  exercise: Exercise;
  /** Shown between the task and the hints. */
  children?: ComponentChildren;
}

/** Every task is in the page, for printing. The screen shows only the open exercise's. */
export function Task({ exercise: { id, task, hints }, children }: TaskProps): JSX.Element {
  const { storage } = useServices();
  const shown = storage.workOn(id).hintsShown ?? 0;

  function showHint({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The last hint takes its button away, and the focus must not fall back to the page's start.
    if (shown + 1 === hints.length) focusOn(currentTarget.parentElement!);
    storage.update(id, { hintsShown: shown + 1 });
  }

  return (
    <div class="task">
      <FeedbackNote id={id} />
      {task.map((block, i) => (
        <ProseBlock key={i} block={block} />
      ))}
      {children}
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

export function ProseBlock({ block }: { block: Prose }): JSX.Element {
  return block.type === "html" ? (
    <CourseHtml as="div" html={block.html} />
  ) : (
    <FigureBlock figure={block} />
  );
}

function FigureBlock({ figure: { svg, caption, plays } }: { figure: Figure }): JSX.Element {
  const [replays, setReplays] = useState(0);
  return (
    <figure class={plays ? "plays" : undefined}>
      <div key={replays} class="drawing" aria-hidden>
        <CourseHtml as="div" html={svg} />
      </div>
      {plays && (
        <IconButton
          icon={RotateCw}
          label={t("ui.drawAgain")}
          onClick={() => setReplays(replays + 1)}
        />
      )}
      <CourseHtml as="figcaption" html={caption} />
    </figure>
  );
}
