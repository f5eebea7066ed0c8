import { ArrowLeft, ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { course, lessonLoaders } from "virtual:course";
import type { LessonEntry } from "../../course/course.ts";
import { useLoaded } from "../common/loading.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { paneInSight, showPane } from "../common/panes.ts";
import { lessonLink, pageLink } from "../common/routes.tsx";
import { ActivityCard } from "./activity-card.tsx";
import { LazyWorkspace } from "./lazy-workspace.tsx";
import { ProseBlock } from "./prose-block.tsx";

interface Props {
  entry: LessonEntry;
  activityId?: string;
}

export function LessonPage({ entry, activityId }: Props): JSX.Element {
  const key = `${locale.value}/${entry.folder}`;
  const lesson = useLoaded(lessonLoaders[key], key)?.default;
  const activities = lesson?.blocks.filter((block) => "id" in block) ?? [];
  const asked = activities.find(({ id }) => encodeURI(id) === activityId);
  const open = asked ?? activities.find(({ type }) => type === "example") ?? activities[0];
  const exercises = activities.filter(({ type }) => type === "exercise");
  useEffect(() => {
    // The browser's Back button, after an example was tapped.
    if (!asked && paneInSight() !== "text") showPane("text");
  }, [asked]);

  return (
    <main class="notebook handout">
      <article class="lesson" style={{ "--on-screen": JSON.stringify(t("view.onScreen")) }}>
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
      {(!lesson || open) && <LazyWorkspace activity={open} />}
    </main>
  );
}

function Neighbours({ entry }: { entry: LessonEntry }): JSX.Element {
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
