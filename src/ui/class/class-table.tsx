import { useSignal, type Signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { findRank, type Refusal, type Student } from "../../classroom/roster.ts";
import type { Table } from "../../classroom/table.ts";
import type { LessonEntry } from "../../course/course.ts";
import { IconButton } from "../common/icon-button.tsx";
import { t } from "../common/locale.ts";
import { say } from "../common/say.ts";
import { Cell, findCellButton } from "./cell.tsx";
import { FileNote } from "./file-note.tsx";
import type { Overview } from "./overview.ts";
import type { Chosen } from "./work-dialog.tsx";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  overview: Overview;
  /** The part of the overview's that is shown, and the lessons that it covers. */
  table: Table;
  lessons: LessonEntry[];
  chosen: Signal<Chosen | undefined>;
}

export function ClassTable({ overview, table, lessons, chosen }: Props): JSX.Element {
  const { columns, rows, passed } = table;
  const { students, refusals } = overview.roster.value;
  // Only one cell is a stop for Tab. The arrow keys reach the rest.
  const cursor = useSignal([0, 0]);
  const cursorRow = Math.min(cursor.value[0], rows.length - 1);
  const cursorColumn = Math.min(cursor.value[1], columns.length - 1);

  function moveFocus(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || !(event.target as Element).matches(".outcome")) return;
    event.preventDefault();
    findCellButton(cursor.value[0] + arrow[0], cursor.value[1] + arrow[1])?.focus();
  }

  const remover = (entry: Student | Refusal): JSX.Element => (
    <IconButton
      icon={X}
      class="quiet"
      label={t("class.remove", { file: entry.file })}
      onClick={() => overview.remove(entry)}
    />
  );

  return (
    <div class="class-table">
      <table
        aria-label={t("class.table")}
        style={{ "--columns": columns.length }}
        onKeyDown={moveFocus}
      >
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="who">
              {t("class.student")}
            </th>
            <th rowSpan={2} scope="col">
              {t("class.total")}
            </th>
            {lessons.map(({ number, title, exercises }) => (
              <th
                key={number}
                colSpan={exercises.length}
                scope="colgroup"
                class="eyebrow"
                title={say(title)}
              >
                {t("ui.lessonNumber", { number })}
              </th>
            ))}
          </tr>
          <tr>
            {columns.map(({ id, title, lesson }, i) => (
              <th
                key={id}
                scope="col"
                class={lesson === columns[i - 1]?.lesson ? "" : "opens-lesson"}
              >
                {say(title)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {refusals.map((refusal, i) => (
            <tr key={`refusal ${i}`} class="refusal">
              <th scope="row" class="who">
                <div class="bar">
                  <bdi title={refusal.file}>{refusal.file}</bdi>
                  {remover(refusal)}
                </div>
              </th>
              <td colSpan={columns.length + 1}>{say(refusal.why)}</td>
            </tr>
          ))}
          {rows.map(({ student, cells, passed }, r) => {
            const rank = findRank(students, student);
            return (
              <tr key={r}>
                <th scope="row" class="who">
                  <div class="bar">
                    <bdi title={student.name}>{student.name}</bdi>
                    {remover(student)}
                  </div>
                  {rank && (
                    <>
                      <p class="namesake">{t(`class.namesake.${rank}`)}</p>
                      <FileNote student={student} />
                    </>
                  )}
                </th>
                <td class="total">
                  {passed} / {columns.length}
                </td>
                {cells.map((outcome, c) => (
                  <Cell
                    key={c}
                    {...{ outcome, student, cursor, chosen }}
                    column={columns[c]}
                    r={r}
                    c={c}
                    isTabStop={r === cursorRow && c === cursorColumn}
                  />
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" class="who">
              {t("class.total")}
            </th>
            <td />
            {passed.map((count, c) => (
              <td key={c} class="total">
                {count} / {rows.length}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
