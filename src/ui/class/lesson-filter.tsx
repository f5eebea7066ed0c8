import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { course } from "virtual:course";
import type { LessonEntry } from "../../course/course.ts";
import { read, t } from "../common/locale.ts";

/** Those that have columns in the table. */
export const LESSONS = course.lessons.filter(({ exercises }) => exercises.length > 0);

/** No lesson stands for all of them. */
export function LessonFilter({ lesson }: { lesson: Signal<LessonEntry | undefined> }): JSX.Element {
  return (
    <select
      aria-label={t("class.lessonsShown")}
      onChange={({ currentTarget }) => (lesson.value = LESSONS[currentTarget.selectedIndex - 1])}
    >
      <option>{t("class.allLessons")}</option>
      {LESSONS.map(({ folder, number, title }) => (
        <option key={folder}>
          {t("ui.lessonNumber", { number })} · {read(title)}
        </option>
      ))}
    </select>
  );
}
