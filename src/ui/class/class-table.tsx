import { useSignal, type Signal } from "@preact/signals";
import { Check, CircleHelp, Ellipsis, Minus, TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import { findRecency, type RefusedFile, type Student } from "../../classroom/roster.ts";
import type { Table } from "../../classroom/table.ts";
import type { LessonOutline } from "../../course/course.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { ARROW_STEPS } from "../stage/cursor.ts";
import type { Overview } from "./overview.ts";
import { FileNote, type ChosenCell } from "./work-dialog.tsx";

const ICONS = {
  passed: Check,
  // Its words fill the cell.
  changed: undefined,
  failed: X,
  crashed: TriangleAlert,
  notStarted: Minus,
  unchecked: Ellipsis,
  interrupted: CircleHelp,
  broken: CircleHelp,
};

interface Props {
  overview: Overview;
  /** The part of the overview's table that is shown, and the lessons that it covers. */
  table: Table;
  lessons: LessonOutline[];
  chosen: Signal<ChosenCell | undefined>;
}

export function ClassTable({ overview, table, lessons, chosen }: Props): JSX.Element {
  const { columns, rows, passed } = table;
  const { students, refusals } = overview.roster.value;
  // Only one cell is a stop for Tab. The arrow keys reach the rest.
  const cursor = useSignal([0, 0]);
  const cursorRow = Math.min(cursor.value[0], rows.length - 1);
  const cursorColumn = Math.min(cursor.value[1], columns.length - 1);

  function moveFocus(event: KeyboardEvent): void {
    const arrow = ARROW_STEPS[event.key];
    if (!arrow || !(event.target as Element).matches(".outcome")) return;
    event.preventDefault();
    const [r, c] = cursor.value;
    document.getElementById(`outcome-${r + arrow[0]}-${c + arrow[1]}`)?.focus();
  }

  const removable = (row: Student | RefusedFile, name: string): JSX.Element => (
    <div class="bar">
      <bdi title={name}>{name}</bdi>
      <IconButton
        icon={X}
        class="quiet"
        label={t("class.remove", { file: row.file })}
        onClick={() => overview.remove(row)}
      />
    </div>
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
                {removable(refusal, refusal.file)}
              </th>
              <td colSpan={columns.length + 1}>{say(refusal.why)}</td>
            </tr>
          ))}
          {rows.map(({ student, cells, passed }, r) => {
            const recency = findRecency(students, student);
            return (
              <tr key={r}>
                <th scope="row" class="who">
                  {removable(student, student.name)}
                  {recency && (
                    <>
                      <p class="namesake">{t(`class.namesake.${recency}`)}</p>
                      <FileNote student={student} />
                    </>
                  )}
                </th>
                <td class="total">
                  {passed} / {columns.length}
                </td>
                {cells.map((outcome, c) => (
                  <OutcomeCell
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

interface OutcomeCellProps extends ChosenCell {
  outcome: Outcome;
  r: number;
  c: number;
  isTabStop: boolean;
  cursor: Signal<number[]>;
  chosen: Signal<ChosenCell | undefined>;
}

/** It is rendered again only when a prop changes, so it takes no callbacks. */
function OutcomeCell(props: OutcomeCellProps): JSX.Element {
  const { outcome, student, column, r, c, cursor, chosen } = props;
  const Icon = ICONS[outcome.state];
  const progress = outcome.state === "failed" ? `${outcome.met}/${outcome.goals} ` : "";
  const word = t(`class.state.${outcome.state}`);
  return (
    <td>
      <button
        id={`outcome-${r}-${c}`}
        class={`outcome ${outcome.state}`}
        aria-label={`${progress}${word} · ${student.name} · ${say(column.title)}`}
        title={say(summaryOf(outcome))}
        tabIndex={props.isTabStop ? 0 : -1}
        onFocus={() => (cursor.value = [r, c])}
        onClick={() => (chosen.value = { student, column })}
      >
        {Icon && (
          <span>
            <Icon size={14} strokeWidth={2.6} aria-hidden />
            {progress && <span>{progress}</span>}
          </span>
        )}
        <span>{word}</span>
      </button>
    </td>
  );
}
