import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { course } from "virtual:course";
import type { Activity, LessonOutline } from "../../course/course.ts";
import { ASSIGNED_PREFIX } from "../../workbook/work.ts";
import { t } from "./locale.ts";

/** The pages that have a fixed address, with their titles. */
export const PAGE_TITLES = {
  playground: "ui.playground",
  lab: "ui.lab",
  reference: "reference.title",
  python: "ui.pythonGuide",
  work: "ui.myWork",
  author: "ui.author",
  class: "ui.classOverview",
} as const;

type FixedPage = keyof typeof PAGE_TITLES;

export type PageRoute =
  | { page: Exclude<FixedPage, "reference" | "playground" | "author"> | "home" | "missing" }
  /** `name` follows `SKETCH_PREFIX` in a named sketch's id, and is empty for the playground's own. */
  | { page: "playground"; name: string }
  | { page: "share" | "embed" | "assignment"; payload: string }
  | { page: "reference" | "author" | "assigned"; name: string }
  | { page: "lesson"; entry: LessonOutline; activityId?: string };

export const LAB_LESSONS = course.lessons.filter(({ exercises }) =>
  exercises.some(({ isInLab }) => isInLab),
);
/** A course that has no exercise in the lab does not link to it. */
export const HAS_LAB = LAB_LESSONS.length > 0;

export function pageLink(page: FixedPage): string {
  return `#/${page}`;
}

export function PageLink({ page, class: name }: { page: FixedPage; class?: string }): JSX.Element {
  return (
    <a class={name} href={pageLink(page)}>
      {t(PAGE_TITLES[page])}
    </a>
  );
}

export function lessonLink({ folder }: LessonOutline): string {
  return `#/lesson/${encodeURI(folder)}`;
}

export function activityLink({ type, id }: Pick<Activity, "type" | "id">): string {
  return `#/${type === "exercise" ? "exercise" : "lesson"}/${encodeURI(id)}`;
}

export function shareLink(payload: string): string {
  return `#/share/${payload}`;
}

/** The link that a teacher gives out. */
export function assignmentLink(payload: string): string {
  return `#/assignment/${payload}`;
}

/** Where a student works on such an exercise, given the id of their copy. */
export function assignedLink(id: string): string {
  return `#/assigned/${id.slice(ASSIGNED_PREFIX.length)}`;
}

export function authorLink(assignmentId: string): string {
  return `#/author/${assignmentId}`;
}

function readRoute(): PageRoute {
  // Some mail programs encode a link's slashes.
  const [page = "", ...rest] = location.hash
    .split(/\/|%2F/i)
    .slice(1)
    .filter(Boolean);
  const name = rest.join("/");
  if (page === "") return { page: "home" };
  if (page === "lab" || page === "python") return { page };
  if (page === "work" || page === "class") return { page };
  if (page === "share" || page === "embed" || page === "assignment") return { page, payload: name };
  if (page === "reference" || page === "playground") return { page, name };
  if (page === "author" || page === "assigned") return { page, name };
  for (const entry of course.lessons) {
    const exercise = entry.exercises.find(({ id }) => encodeURI(id) === name);
    if (page === "exercise" && exercise)
      return { page: "lesson", entry, activityId: encodeURI(exercise.id) };
    if (page === "lesson" && rest[0] === encodeURI(entry.folder))
      return { page, entry, activityId: name };
  }
  return { page: "missing" };
}

/** Ids in it stay percent-encoded, as they are in the address. */
export const route = signal(readRoute());

addEventListener("hashchange", () => (route.value = readRoute()));
