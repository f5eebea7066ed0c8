import { ArrowRight, Circle, FlaskConical, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { course, loadCovers } from "virtual:course";
import type { LessonOutline } from "../../course/course.ts";
import { useLoaded } from "../common/loading.tsx";
import { localize, t } from "../common/locale.ts";
import { offlineState } from "../common/offline.ts";
import { PassIcon, PassNote } from "../common/pass-icon.tsx";
import { activityLink, HAS_LAB, lessonLink, pageLink, PageLink } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { CourseHtml } from "../common/words.tsx";

export function HomePage(): JSX.Element {
  const { storage } = useServices();
  const { lessons } = course;
  const isPassed = ({ id }: { id: string }): boolean => !!storage.passOn(id);
  const covers = useLoaded(loadCovers)?.default ?? [];
  const exercises = lessons.flatMap((entry) => entry.exercises);
  const passed = exercises.filter(isPassed).length;
  const next = nextLesson(lessons, isPassed);
  const isUnderWay = passed > 0 && passed < exercises.length;

  return (
    <main class="home">
      <section class="hero">
        <div>
          <h1>{localize(course.title)}</h1>
          <CourseHtml as="div" class="lead" html={localize(course.introduction)} />
          <div class="hero-actions">
            <a class="button primary large" href={lessonLink(next)}>
              {t(isUnderWay ? "ui.continue" : "ui.start", { number: next.number })}
              <ArrowRight size={18} aria-hidden />
            </a>
            <a class="button large" href={pageLink("playground")}>
              <Pencil size={16} aria-hidden />
              {t("ui.openPlayground")}
            </a>
          </div>
          <label class="progress">
            <progress value={passed} max={exercises.length} />
            {t("ui.progress", { passed, total: exercises.length })}
          </label>
        </div>
        <Cover svg={covers.findLast(Boolean)} class="plays" />
      </section>
      <ol class="lesson-cards" aria-label={t("ui.lessons")}>
        {lessons.map((entry, i) => (
          <LessonCard key={entry.folder} entry={entry} cover={covers[i]} />
        ))}
        {HAS_LAB && (
          <li class="lesson-card">
            <FlaskConical class="cover" size={72} strokeWidth={1.2} aria-hidden />
            <h2>
              <PageLink page="lab" />
            </h2>
            <p class="summary">{t("ui.labText")}</p>
          </li>
        )}
      </ol>
      <footer>
        <p>{t("ui.privacy")}</p>
        <PageLink page="class" />
        <PublishedNote />
      </footer>
    </main>
  );
}

/** The first unfinished lesson from the furthest one reached, or else one that was skipped. */
function nextLesson(
  lessons: LessonOutline[],
  isPassed: (exercise: { id: string }) => boolean,
): LessonOutline {
  const furthest = lessons.findLastIndex(({ exercises }) => exercises.some(isPassed));
  const unfinished = lessons.filter(({ exercises }) => !exercises.every(isPassed));
  const ahead = unfinished.find((entry) => lessons.indexOf(entry) >= furthest);
  return ahead ?? unfinished[0] ?? lessons[0];
}

function Cover({ svg = "", class: name = "" }: { svg?: string; class?: string }): JSX.Element {
  return (
    <div class={`cover ${name}`} aria-hidden>
      <CourseHtml as="div" html={svg} />
    </div>
  );
}

function LessonCard({ entry, cover }: { entry: LessonOutline; cover?: string }): JSX.Element {
  const { storage } = useServices();
  return (
    <li class="lesson-card">
      <Cover svg={cover} />
      <p class="eyebrow">{t("ui.lessonNumber", { number: entry.number })}</p>
      <h2>
        <a href={lessonLink(entry)}>{localize(entry.title)}</a>
      </h2>
      <CourseHtml as="p" class="summary" html={localize(entry.summary)} />
      <ul>
        {entry.exercises.map(({ id, title }) => {
          const pass = storage.passOn(id);
          return (
            <li key={id}>
              {pass ? <PassIcon pass={pass} size={16} /> : <Circle size={16} aria-hidden />}
              <a href={activityLink({ type: "exercise", id })}>
                <CourseHtml html={localize(title)} />
                <PassNote pass={pass} />
              </a>
            </li>
          );
        })}
      </ul>
    </li>
  );
}

const licences = document.querySelector<HTMLLinkElement>('link[rel="license"]')?.href;

/** Whether this copy of the notebook will open with no network, and what it is made with. */
function PublishedNote(): JSX.Element {
  const state = offlineState.value;
  return (
    <p class="published-note">
      <span role="status">{state !== "unasked" && t(`ui.offline.${state}`)}</span>{" "}
      {licences && (
        <a href={licences} download={licences.startsWith("data:") ? "licenses.txt" : undefined}>
          {t("ui.licences")}
        </a>
      )}
    </p>
  );
}
