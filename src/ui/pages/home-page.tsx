import { ArrowRight, Circle, FlaskConical, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { course, loadCovers } from "virtual:course";
import type { LessonOutline, Part } from "../../course/course.ts";
import { LANGUAGES } from "../../languages/list.ts";
import { FeedbackSign, useAssigned } from "../common/assigned.tsx";
import { useLoaded } from "../common/loading.tsx";
import { localize, t } from "../common/locale.ts";
import { offlineState } from "../common/offline.ts";
import { PassIcon, PassNote } from "../common/pass-icon.tsx";
import {
  activityLink,
  assignedLink,
  HAS_LAB,
  lessonLink,
  pageLink,
  PageLink,
} from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { useProseLanguage } from "../common/sketch-language.ts";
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
  const core = course.parts.filter(({ isCore }) => isCore).flatMap(lessonsOf);
  const others = lessons.filter((entry) => !course.parts.flatMap(lessonsOf).includes(entry));
  const coverOf = (entry?: LessonOutline): string | undefined =>
    entry && covers[lessons.indexOf(entry)];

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
            <LanguageChoice />
          </div>
          <label class="progress">
            <progress value={passed} max={exercises.length} />
            {t("ui.progress", { passed, total: exercises.length })}
          </label>
        </div>
        <Cover svg={coverOf(core.at(-1)) || covers.findLast(Boolean)} class="plays" />
      </section>
      <Route next={next} />
      <Assigned />
      {course.parts.map((part) => (
        <section key={part.folders[0]} class="part">
          <h2>{localize(part.title)}</h2>
          <CourseHtml as="div" class="part-text" html={localize(part.text)} />
          <ol class="lesson-cards">
            {lessonsOf(part).map((entry) => (
              <LessonCard key={entry.folder} entry={entry} cover={coverOf(entry)} as="h3" />
            ))}
          </ol>
        </section>
      ))}
      {(others.length > 0 || HAS_LAB) && (
        <ol class="lesson-cards" aria-label={t("ui.lessons")}>
          {others.map((entry) => (
            <LessonCard key={entry.folder} entry={entry} cover={coverOf(entry)} as="h2" />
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
      )}
      <footer>
        <p>{t("ui.privacy")}</p>
        <PageLink page="author" />
        <PageLink page="class" />
        <PublishedNote />
      </footer>
    </main>
  );
}

function lessonsOf({ folders }: Part): LessonOutline[] {
  return course.lessons.filter(({ folder }) => folders.includes(folder));
}

/** The lessons that most students should take, in order, all on the first screen. */
function Route({ next }: { next: LessonOutline }): JSX.Element | null {
  const parts = course.parts.filter(({ isOnRoute }) => isOnRoute);
  if (parts.length === 0) return null;
  return (
    <nav class="route" aria-labelledby="route-title">
      <h2 id="route-title" class="eyebrow">
        {t("ui.route")}
      </h2>
      {parts.map((part) => (
        <ol
          key={part.folders[0]}
          class={part.isCore ? "core" : undefined}
          aria-label={localize(part.title)}
        >
          {lessonsOf(part).map((entry) => (
            <li key={entry.folder}>
              <a href={lessonLink(entry)} aria-current={entry === next ? "step" : undefined}>
                <b>{entry.number}</b> <span>{localize(entry.title)}</span>
              </a>
            </li>
          ))}
        </ol>
      ))}
    </nav>
  );
}

/** The exercises that the student's own teacher has set. */
function Assigned(): JSX.Element | null {
  const [{ storage }, assigned] = [useServices(), useAssigned()];
  if (assigned.length === 0) return null;
  return (
    <nav class="route assigned" aria-labelledby="assigned-title">
      <h2 id="assigned-title" class="eyebrow">
        {t("assigned.title")}
      </h2>
      <ol>
        {assigned.map(({ id, title, set }) => {
          const pass = storage.passOn(id);
          return (
            <li key={id}>
              <a href={assignedLink(id)}>
                {pass ? <PassIcon pass={pass} size={18} /> : <Circle size={18} aria-hidden />}
                <span>
                  <bdi>{title}</bdi> <bdi class="note">{set}</bdi>
                  <PassNote pass={pass} />
                  <FeedbackSign id={id} />
                </span>
              </a>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}

/** Chooses the language of every lesson's words, and of each sketch that has yet to be worked on. */
function LanguageChoice(): JSX.Element | null {
  const [{ storage }, chosen] = [useServices(), useProseLanguage()];
  if (course.languages.length < 2) return null;
  return (
    <label class="field">
      {t("ui.sketchLanguage")}
      <select
        translate={false}
        value={chosen}
        onChange={({ currentTarget }) =>
          storage.changeSetting("sketch-language", currentTarget.value)
        }
      >
        {course.languages.map((each) => (
          <option key={each} value={each}>
            {LANGUAGES[each].name}
          </option>
        ))}
      </select>
    </label>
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

interface LessonCardProps {
  entry: LessonOutline;
  cover?: string;
  /** The level of its heading. */
  as: "h2" | "h3";
}

function LessonCard({ entry, cover, as: Heading }: LessonCardProps): JSX.Element {
  const { storage } = useServices();
  return (
    <li class="lesson-card">
      <Cover svg={cover} />
      <p class="eyebrow">{t("ui.lessonNumber", { number: entry.number })}</p>
      <Heading>
        <a href={lessonLink(entry)}>{localize(entry.title)}</a>
      </Heading>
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
                <FeedbackSign id={id} />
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
