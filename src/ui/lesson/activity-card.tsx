import { CircleHelp, Code, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Activity } from "../../course/course.ts";
import { t } from "../common/locale.ts";
import { focusWorkspace, showPane } from "../common/panes.ts";
import { PassIcon, PassNote } from "../common/pass-mark.tsx";
import { activityLink } from "../common/routes.ts";
import { useServices } from "../common/services.ts";
import { CourseHtml } from "../common/words.tsx";
import { Task } from "./task.tsx";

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
