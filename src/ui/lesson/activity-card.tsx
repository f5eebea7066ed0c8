import { CircleCheck, CircleHelp, Code, Lightbulb, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Activity, Exercise } from "../../course/course.ts";
import { t } from "../common/language.ts";
import { activityLink } from "../common/routes.ts";
import { CourseHtml } from "../common/words.tsx";
import { changeWork, hasPassed, workOn } from "../common/work.ts";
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
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (wasAskedFor)
      card.current!.scrollIntoView({ block: activity.type === "exercise" ? "start" : "nearest" });
  }, [wasAskedFor]);

  const { icon: Icon, name } = KINDS[activity.type];
  return (
    <section ref={card} class={isOpen ? "activity open" : "activity"}>
      <a href={activityLink(activity)} aria-current={isOpen}>
        {hasPassed(activity.id) ? (
          <CircleCheck class="passed" size={18} role="img" aria-label={t("ui.passed")} />
        ) : (
          <Icon size={18} aria-hidden />
        )}
        <span>
          <strong>{t(name, { number })}</strong> · <CourseHtml html={activity.title} />
        </span>
      </a>
      {isOpen && activity.type === "exercise" && <Task exercise={activity} />}
    </section>
  );
}

function Task({ exercise: { id, task, hints } }: { exercise: Exercise }): JSX.Element {
  const shown = workOn(id).hintsShown ?? 0;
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
      {shown < hints.length && (
        <button onClick={() => changeWork((book) => book.update(id, { hintsShown: shown + 1 }))}>
          <Lightbulb size={15} aria-hidden />
          {t("ui.nextHint", { number: shown + 1, total: hints.length })}
        </button>
      )}
    </div>
  );
}
