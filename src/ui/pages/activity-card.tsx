import { ArrowRight, CircleHelp, Code, Lightbulb, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Activity, Exercise } from "../../course/course.ts";
import { focusOn } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { focusWorkspace, showPane } from "../common/panes.ts";
import { PassIcon, PassNote } from "../common/pass-icon.tsx";
import { activityLink } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { CourseHtml } from "../common/words.tsx";
import { ProseBlock } from "./prose-block.tsx";

const KINDS = {
  example: { icon: Code, name: "ui.example" },
  prediction: { icon: CircleHelp, name: "ui.predict" },
  exercise: { icon: Pencil, name: "ui.exercise" },
} as const;

interface Props {
  activity: Activity;
  /** An exercise's place among the lesson's exercises. */
  number: number;
  isOpen: boolean;
  /** Whether the address names it, as opposed to its being the lesson's first. */
  wasAskedFor: boolean;
}

export function ActivityCard({ activity, number, isOpen, wasAskedFor }: Props): JSX.Element {
  const { storage } = useServices();
  const card = useRef<HTMLElement>(null);
  const isExercise = activity.type === "exercise";
  useEffect(() => {
    if (!wasAskedFor) return;
    card.current!.scrollIntoView({ block: isExercise ? "start" : "nearest" });
    // Arriving from another page left the focus on the heading, far above.
    if (document.activeElement?.matches("h1")) card.current!.querySelector("a")!.focus();
    showSketch();
  }, [wasAskedFor]);

  /** An exercise's task is to be read first. */
  function showSketch(): void {
    if (!isExercise) showPane("code");
  }

  const { icon: Icon, name } = KINDS[activity.type];
  const pass = storage.passOn(activity.id);
  return (
    <section ref={card} class={isOpen ? "activity open" : "activity"}>
      <a href={activityLink(activity)} aria-current={isOpen} onClick={showSketch}>
        {pass ? <PassIcon pass={pass} size={18} /> : <Icon size={18} aria-hidden />}
        <span>
          <strong>{t(name, { number })}</strong> · <CourseHtml html={activity.title} />
          <PassNote pass={pass} />
        </span>
      </a>
      {isExercise && <Task exercise={activity} />}
      {isOpen && (
        <button class="skip-to-code" onClick={focusWorkspace}>
          {t("view.skipToCode")}
        </button>
      )}
      <div class="printed-code">
        {isExercise && <p class="eyebrow">{t("view.starter")}</p>}
        <pre>
          {activity.code
            .trimEnd()
            .split("\n\n")
            .map((paragraph, i) => (
              <code key={i}>{paragraph}</code>
            ))}
        </pre>
      </div>
    </section>
  );
}

/** Every task is in the page, for printing. The screen shows only the open exercise's. */
function Task({ exercise: { id, task, hints } }: { exercise: Exercise }): JSX.Element {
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
