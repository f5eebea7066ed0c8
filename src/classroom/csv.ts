import Papa from "papaparse";
import { sentenceFor } from "../checks/wording.ts";
import { message, translate, type MessageKey } from "../messages/message.ts";
import type { Locale, Values } from "../messages/text.ts";
import { summaryOf, type Outcome } from "./outcome.ts";
import { findRecency, ownColumnsOf, type ClassExercise, type RefusedFile } from "./roster.ts";
import type { Table } from "./table.ts";

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Papa's own pattern misses text of several lines, leading blanks and full-width signs. */
const FORMULA = /^(?:[\t\r\n]|[\s\p{C}]*[=+\-@＝＋－＠])/u;
/** Where the list separator is a semicolon, Excel starts a new cell at one, even within quotes. */
const LATER_FORMULA = /([;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
/** A sketch can throw an error of any length, and a spreadsheet's cell cannot hold one. */
const MOST_CAUSE_CHARACTERS = 300;

export function writeCsv(table: Table, refusals: RefusedFile[], locale: Locale): string {
  const { columns, rows } = table;
  const say = (key: MessageKey, values?: Values): string => translate(message(key, values), locale);
  const students = rows.map(({ student }) => student);
  const titleOf = ({ lesson, title }: ClassExercise): string =>
    `${lesson === undefined ? "" : `${lesson}. `}${translate(title, locale)}`;
  // Last, and only where there are any, so that the other columns keep their places.
  const commented = columns.filter(({ id }) => rows.some((row) => row.feedback.get(id)?.comment));
  const onSketches = rows.map((row) => commentsOnSketches(row, locale));
  const hasOnSketches = onSketches.some(Boolean);

  const headings = [
    ...[say("class.student"), say("class.file"), say("class.savedAt"), say("class.total")],
    ...columns.map(titleOf),
    say("class.note"),
    ...commented.map((column) => say("marking.commentOn", { title: titleOf(column) })),
    ...(hasOnSketches ? [say("marking.commentOn", { title: say("marking.sketches") })] : []),
  ];
  const graded = rows.map(({ student, cells, feedback, passed }, r) => {
    const recency = findRecency(students, student);
    return [
      ...[student.name, student.file, formatSortable(student.savedAt), passed],
      ...cells.map((cell, c) => {
        const [verdict, mark] = [describe(cell, locale), feedback.get(columns[c].id)?.mark];
        return mark ? say("marking.withMark", { mark: say(`feedback.${mark}`), verdict }) : verdict;
      }),
      recency ? say(`class.namesake.${recency}`) : "",
      ...commented.map(({ id }) => feedback.get(id)?.comment ?? ""),
      ...(hasOnSketches ? [onSketches[r]] : []),
    ];
  });
  const refused = refusals.map(({ file, why }) => [
    ...["", file, "", "", ...columns.map(() => "")],
    translate(why, locale),
    ...headings.slice(columns.length + 5).map(() => ""),
  ]);

  const lines = [headings, ...graded, ...refused].map((line) =>
    line.map((value) => (typeof value === "string" ? value.replace(LATER_FORMULA, "$1'") : value)),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse(lines, { escapeFormulae: FORMULA })}\r\n`;
}

function commentsOnSketches({ student, feedback }: Table["rows"][number], locale: Locale): string {
  const lines = ownColumnsOf(student).flatMap(({ id, title }) => {
    const { comment = "", mark } = feedback.get(id) ?? {};
    const words = [mark && translate(message(`feedback.${mark}`), locale), comment].filter(Boolean);
    return words.length > 0 ? `${translate(title, locale)}: ${words.join(" · ")}` : [];
  });
  return lines.join("\n");
}

/** The table's words, and the cause of a crash or of a check that gave no verdict. */
function describe(outcome: Outcome, locale: Locale): string {
  const summary = translate(summaryOf(outcome), locale);
  if (outcome.state === "changed") {
    const latest = describe(outcome.latest, locale);
    return translate(message("class.withLatest", { summary, latest }), locale);
  }
  const because = (cause: string): string =>
    translate(message("class.withCause", { summary, cause: shortLineOf(cause) }), locale);
  if (outcome.state === "crashed") return because(sentenceFor(outcome.fault, locale));
  if (outcome.state === "interrupted") return because(translate(outcome.reason, locale));
  return outcome.state === "broken" ? because(outcome.why) : summary;
}

function shortLineOf(text: string): string {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  const start = characters.slice(0, MOST_CAUSE_CHARACTERS).join("");
  return characters.length > MOST_CAUSE_CHARACTERS ? `${start}…` : start;
}

/** Local time as 2025-03-09 14:05, which spreadsheets read alike in every country. */
export function formatSortable(time: number): string {
  return new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}
