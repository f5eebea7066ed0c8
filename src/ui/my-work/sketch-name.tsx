import type { JSX } from "preact";
import { course } from "virtual:course";
import type { LessonOutline } from "../../course/course.ts";
import { LANGUAGES } from "../../languages/list.ts";
import { parseDraftKey } from "../../workbook/drafts.ts";
import { isNamedSketch, readSketch } from "../../workbook/named-sketches.ts";
import {
  ASSIGNED_PREFIX,
  AUTHORED_PREFIX,
  PLAYGROUND_ID,
  SHARED_PREFIX,
} from "../../workbook/work.ts";
import { t } from "../common/locale.ts";
import { activityLink, assignedLink, authorLink, pageLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { CourseHtml } from "../common/words.tsx";
import { sketchLink, titleOf } from "../sketches/sketch.ts";

interface SketchLocation {
  link: string;
  isAssigned?: boolean;
  lesson?: LessonOutline;
  exercise?: LessonOutline["exercises"][number];
}

/** Where a sketch is in this course. An example is known only by its lesson's folder. */
export function locateSketch(id: string): SketchLocation | undefined {
  if (id === PLAYGROUND_ID) return { link: pageLink("playground") };
  if (isNamedSketch(id)) return { link: sketchLink(id) };
  if (id.startsWith(ASSIGNED_PREFIX)) return { link: assignedLink(id), isAssigned: true };
  if (id.startsWith(AUTHORED_PREFIX)) return { link: authorLink(id.slice(AUTHORED_PREFIX.length)) };
  for (const lesson of course.lessons) {
    const exercise = lesson.exercises.find((each) => each.id === id);
    if (exercise) return { link: activityLink({ type: "exercise", id }), lesson, exercise };
    // Half of a surrogate pair cannot be put in an address.
    if (id.startsWith(`${lesson.folder}/`) && !/\p{Surrogate}/u.test(id))
      return { link: activityLink({ type: "example", id }), lesson };
  }
  return undefined;
}

export function SketchName({ id }: { id: string }): JSX.Element {
  const { storage } = useServices();
  if (isNamedSketch(id))
    return <bdi translate={false}>{titleOf(readSketch(storage.current, id))}</bdi>;
  const found = locateSketch(id);
  if (!found)
    return <>{id.startsWith(SHARED_PREFIX) ? t("myWork.sharedCopy") : t("myWork.gone", { id })}</>;
  const { lesson, exercise, isAssigned } = found;
  if (id === PLAYGROUND_ID) return <>{t("ui.playground")}</>;
  if (!lesson)
    return (
      <>
        {t(isAssigned ? "assigned.title" : "ui.author")} ·{" "}
        <bdi>{storage.workOn(id).name || phrase("author.untitled")}</bdi>
      </>
    );
  return (
    <>
      {t("ui.lessonNumber", { number: lesson.number })} ·{" "}
      {exercise ? (
        <CourseHtml html={say(exercise.title)} />
      ) : (
        t("myWork.example", { name: id.slice(lesson.folder.length + 1) })
      )}
    </>
  );
}

/** `of` is a draft's key. The record under a sketch's own id has its inputs too, so gets no language. */
export function DraftName({ of: key }: { of: string }): JSX.Element {
  const { id, language } = parseDraftKey(key);
  return (
    <>
      <SketchName id={id} />
      {key !== id && ` · ${LANGUAGES[language].name}`}
    </>
  );
}
