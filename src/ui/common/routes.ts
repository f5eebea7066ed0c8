import { signal } from "@preact/signals";
import { course } from "virtual:course";
import type { Activity, LessonEntry } from "../../course/course.ts";

export type Route =
  | { page: "home" | "playground" | "lab" | "python" | "work" | "class" | "missing" }
  | { page: "share"; payload: string }
  | { page: "reference"; name: string }
  | { page: "lesson"; entry: LessonEntry; activityId?: string };

export const HOME = "#/";
export const PLAYGROUND = "#/playground";
export const REFERENCE = "#/reference";
export const LAB = "#/lab";
export const PYTHON_GUIDE = "#/python";
export const MY_WORK = "#/work";
export const CLASS_OVERVIEW = "#/class";

/** A course that enters nothing in the lab does not link to it. */
export const HAS_LAB = course.lessons.some(({ exercises }) =>
  exercises.some(({ isInLab }) => isInLab),
);

export function lessonLink({ folder }: LessonEntry): string {
  return `#/lesson/${encodeURI(folder)}`;
}

export function activityLink({ type, id }: Pick<Activity, "type" | "id">): string {
  return `#/${type === "exercise" ? "exercise" : "lesson"}/${encodeURI(id)}`;
}

export function shareLink(payload: string): string {
  return `#/share/${payload}`;
}

function readRoute(): Route {
  // Some mail programs encode a link's slashes.
  const [page = "", ...rest] = location.hash
    .split(/\/|%2F/i)
    .slice(1)
    .filter(Boolean);
  const name = rest.join("/");
  if (page === "") return { page: "home" };
  if (page === "playground" || page === "lab" || page === "python") return { page };
  if (page === "work" || page === "class") return { page };
  if (page === "share") return { page, payload: name };
  if (page === "reference") return { page, name };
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
