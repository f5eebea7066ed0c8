import { ArrowLeft, ArrowRight, CircleHelp, Code, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { course, lessonLoaders } from "virtual:course";
import type { Activity, LessonOutline } from "../../course/course.ts";
import { FeedbackSign } from "../common/assigned.tsx";
import { preferredLanguage } from "../common/language-to-open.ts";
import { useLoaded } from "../common/loading.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { focusWorkspace, paneInSight, showPane } from "../common/panes.ts";
import { PassIcon, PassNote } from "../common/pass-icon.tsx";
import { activityLink, lessonLink, pageLink } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { ProseLanguage, useSketchLanguage } from "../common/sketch-language.ts";
import { ProseBlock, Task } from "../common/task.tsx";
import { CourseHtml } from "../common/words.tsx";
import { LazyWorkspace } from "./lazy-workspace.tsx";

const KINDS = {
  example: { icon: Code, name: "ui.example" },
  prediction: { icon: CircleHelp, name: "ui.predict" },
  exercise: { icon: Pencil, name: "ui.exercise" },
} as const;

interface Props {
  entry: LessonOutline;
  activityId?: string;
}

export function LessonPage({ entry, activityId }: Props): JSX.Element {
  const { storage } = useServices();
  const key = `${locale.value}/${entry.folder}`;
  const lesson = useLoaded(lessonLoaders[key], key)?.default;
  const activities = lesson?.blocks.filter((block) => "id" in block) ?? [];
  const asked = activities.find(({ id }) => encodeURI(id) === activityId);
  const open = asked ?? activities.find(({ type }) => type === "example") ?? activities[0];
  const language = useSketchLanguage(open);
  const exercises = activities.filter(({ type }) => type === "exercise");
  useEffect(() => {
    // The browser's Back button, after an example was tapped.
    if (!asked && paneInSight() !== "text") showPane("text");
  }, [asked]);

  /** A fold may hold the listing of a solution. */
  function noteSolutions({ target }: Event): void {
    const fold = target as HTMLDetailsElement;
    for (const { dataset } of fold.open ? fold.querySelectorAll<HTMLElement>("[data-solves]") : [])
      storage.change((book) => book.noteSolutionSeen(dataset.solves!));
  }

  return (
    <ProseLanguage.Provider value={open && language.value}>
      <main class="notebook handout">
        <article
          class="lesson"
          onToggleCapture={noteSolutions}
          style={{ "--on-screen": JSON.stringify(t("view.onScreen")) }}
        >
          <p class="eyebrow">{t("ui.lessonNumber", { number: entry.number })}</p>
          <h1>{localize(entry.title)}</h1>
          {lesson?.blocks.map((block, i) =>
            "id" in block ? (
              <ActivityCard
                key={block.id}
                activity={block}
                number={exercises.indexOf(block) + 1}
                isOpen={block === open}
                wasAskedFor={block === asked}
              />
            ) : (
              <ProseBlock key={i} block={block} />
            ),
          )}
          {lesson && <Neighbours entry={entry} />}
        </article>
        {(!lesson || open) && <LazyWorkspace activity={open} language={language} />}
      </main>
    </ProseLanguage.Provider>
  );
}

function Neighbours({ entry }: { entry: LessonOutline }): JSX.Element {
  const at = course.lessons.indexOf(entry);
  const [previous, next] = [course.lessons[at - 1], course.lessons[at + 1]];
  return (
    <nav class="neighbours" aria-label={t("ui.nearbyLessons")}>
      {previous && (
        <a href={lessonLink(previous)} rel="prev">
          <ArrowLeft size={16} aria-hidden />
          {localize(previous.title)}
        </a>
      )}
      <a href={next ? lessonLink(next) : pageLink("playground")} rel="next">
        {next ? localize(next.title) : t("ui.playground")}
        <ArrowRight size={16} aria-hidden />
      </a>
    </nav>
  );
}

interface ActivityCardProps {
  activity: Activity;
  /** An exercise's place among the lesson's exercises. */
  number: number;
  isOpen: boolean;
  /** Whether the address names it, as opposed to its being the lesson's first. */
  wasAskedFor: boolean;
}

function ActivityCard({ activity, number, isOpen, wasAskedFor }: ActivityCardProps): JSX.Element {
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
  const printed = activity.code[preferredLanguage(activity.code, course.languages, storage)]!;
  return (
    <section ref={card} class={isOpen ? "activity open" : "activity"}>
      <a href={activityLink(activity)} aria-current={isOpen} onClick={showSketch}>
        {pass ? <PassIcon pass={pass} size={18} /> : <Icon size={18} aria-hidden />}
        <span>
          <strong>{t(name, { number })}</strong> · <CourseHtml html={activity.title} />
          <PassNote pass={pass} />
          {!isOpen && <FeedbackSign id={activity.id} />}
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
          {printed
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
