import { useSignal, type Signal } from "@preact/signals";
import { Check, CircleHelp, Ellipsis, Minus, TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import {
  findRecency,
  ownColumnsOf,
  type ClassExercise,
  type RefusedFile,
  type Student,
} from "../../classroom/roster.ts";
import type { Table } from "../../classroom/table.ts";
import type { Feedback } from "../../workbook/work.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { phrase, say } from "../common/say.tsx";
import { ARROW_STEPS } from "../stage/cursor.ts";
import { FACT_ICONS, factsOf } from "./facts.tsx";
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
  /** The part of the overview's table that is shown. */
  table: Table;
  chosen: Signal<ChosenCell | undefined>;
}

/** The heading over a column and its neighbours. */
export function groupOf({ lesson }: ClassExercise): string {
  return lesson === undefined ? phrase("marking.yours") : t("ui.lessonNumber", { number: lesson });
}

export function lessonTitleOf({ id }: ClassExercise): string | undefined {
  const lesson = course.lessons.find(({ exercises }) => exercises.some((each) => each.id === id));
  return lesson && say(lesson.title);
}

export function ClassTable({ overview, table, chosen }: Props): JSX.Element {
  const { columns, rows, passed } = table;
  const { students, refusals } = overview.roster.value;
  const hasSketches = students.some(({ sketches }) => sketches.length > 0);
  const starts = columns.flatMap(({ lesson }, i) =>
    i > 0 && lesson === columns[i - 1].lesson ? [] : i,
  );
  const width = columns.length + (hasSketches ? 1 : 0);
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
        label={phrase("class.remove", { file: row.file })}
        onClick={() => overview.remove(row)}
      />
    </div>
  );

  return (
    <div class="class-table">
      <table
        aria-label={phrase("class.table")}
        style={{ "--columns": width }}
        onKeyDown={moveFocus}
      >
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="who">
              {phrase("class.student")}
            </th>
            <th rowSpan={2} scope="col">
              {phrase("class.total")}
            </th>
            {hasSketches && (
              <th rowSpan={2} scope="col">
                {phrase("marking.sketches")}
              </th>
            )}
            {starts.map((start, i) => (
              <th
                key={start}
                colSpan={(starts[i + 1] ?? columns.length) - start}
                scope="colgroup"
                class="eyebrow"
                title={lessonTitleOf(columns[start])}
              >
                {groupOf(columns[start])}
              </th>
            ))}
          </tr>
          <tr>
            {columns.map(({ id, title }, i) => (
              <th key={id} scope="col" class={starts.includes(i) ? "opens-lesson" : ""}>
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
              <td colSpan={width + 1}>{say(refusal.why)}</td>
            </tr>
          ))}
          {rows.map(({ student, cells, feedback, passed }, r) => {
            const recency = findRecency(students, student);
            return (
              <tr key={r}>
                <th scope="row" class="who">
                  {removable(student, student.name)}
                  {recency && (
                    <>
                      <p class="namesake">{phrase(`class.namesake.${recency}`)}</p>
                      <FileNote student={student} />
                    </>
                  )}
                </th>
                <td class="total">
                  {passed} / {columns.length}
                </td>
                {hasSketches && <SketchesCell student={student} chosen={chosen} />}
                {cells.map((outcome, c) => (
                  <OutcomeCell
                    key={c}
                    {...{ overview, outcome, student, cursor, chosen }}
                    feedback={feedback.get(columns[c].id)}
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
              {phrase("class.total")}
            </th>
            <td colSpan={hasSketches ? 2 : 1} />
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

function SketchesCell({
  student,
  chosen,
}: Pick<OutcomeCellProps, "student" | "chosen">): JSX.Element {
  const own = ownColumnsOf(student);
  const label = `${own.length} · ${phrase("marking.sketches")} · ${student.name}`;
  return (
    <td class="total">
      {own.length > 0 && (
        <button aria-label={label} onClick={() => (chosen.value = { student, column: own[0] })}>
          {own.length}
        </button>
      )}
    </td>
  );
}

interface OutcomeCellProps extends ChosenCell {
  overview: Overview;
  outcome: Outcome;
  feedback?: Feedback;
  r: number;
  c: number;
  isTabStop: boolean;
  cursor: Signal<number[]>;
  chosen: Signal<ChosenCell | undefined>;
}

/** It is rendered again only when a prop changes, so it takes no callbacks. */
function OutcomeCell(props: OutcomeCellProps): JSX.Element {
  const { overview, outcome, student, column, r, c, cursor, chosen } = props;
  const { mark, comment } = props.feedback ?? {};
  const Icon = mark ? undefined : ICONS[outcome.state];
  const progress = !mark && outcome.state === "failed" ? `${outcome.met}/${outcome.goals} ` : "";
  const word = mark ? phrase(`marking.marked.${mark}`) : phrase(`class.state.${outcome.state}`);
  const facts = factsOf(overview, student, column.id);
  if (comment) facts.push({ kind: "comment", text: phrase("marking.legend.comment") });
  const notes = facts.map(({ text }) => text);
  return (
    <td>
      <button
        id={`outcome-${r}-${c}`}
        class={mark ? `outcome marked ${mark}` : `outcome ${outcome.state}`}
        aria-label={[progress + word, student.name, say(column.title), ...notes].join(" · ")}
        title={[say(summaryOf(outcome)), ...notes].join("\n")}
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
        <span class="fact-icons">
          {Object.entries(FACT_ICONS).map(
            ([kind, Fact]) =>
              facts.some((fact) => fact.kind === kind) && <Fact key={kind} size={12} aria-hidden />,
          )}
        </span>
      </button>
    </td>
  );
}
