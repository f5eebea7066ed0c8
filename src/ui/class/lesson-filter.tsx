import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { tabulate, type Table } from "../../classroom/table.ts";
import type { LessonEntry } from "../../course/course.ts";
import { read, t } from "../common/language.ts";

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

/** The table as it would be if the course had only this lesson. */
export function narrowTo({ exercises }: LessonEntry, { rows, columns }: Table): Table {
  const ids = columns.map(({ id }) => id);
  return tabulate(
    rows.map(({ student }) => student),
    columns.filter((column) => exercises.some(({ id }) => id === column.id)),
    (id, source) =>
      rows.find(({ student }) => student.code.get(id) === source)!.cells[ids.indexOf(id)],
  );
}
