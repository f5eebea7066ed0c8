// Indentation is meaning in Python, so a new line follows the line before it. CodeMirror's own rules
// count levels in the syntax tree, which goes wrong in a block that is indented by another amount.
import { pythonLanguage } from "@codemirror/lang-python";
import { indentService, indentUnit, type IndentContext } from "@codemirror/language";
import { countColumn, type EditorState, type Extension } from "@codemirror/state";

/** The clauses that each of these can follow. */
const FOLLOWS = new Map([
  ["elif", ["if", "elif"]],
  ["else", ["if", "elif", "for", "while", "except"]],
  ["except", ["try", "except"]],
  ["finally", ["try", "except", "else"]],
]);

const ENDS_BLOCK = ["return", "pass", "break", "continue", "raise"];

/** A comment, a string, a line that is continued, a run of plain code, or one character. */
const TOKEN =
  /#.*|("""|''')(?:\\[^]|[^])*?(\1|$)|(["'])(?:\\[^]|(?!\3).)*\3?|\\\n|[^#"'\\\n()[\]{}]+|[^]/g;

/** The first line of a block at the top level. Its indentation is one level. */
const FIRST_LEVEL = /^[^\s#].*:[ \t]*(?:#.*)?\n(?:[ \t]*\n)*([ \t]+)\S/gm;

export const indentation: Extension = [
  indentUnit.compute(["doc", "selection"], findUnit),
  indentService.of(findIndent),
  // CodeMirror knows the other clauses.
  pythonLanguage.data.of({ indentOnInput: /^\s*(except:|elif\(|else :)$/ }),
];

/** Four spaces, except in pasted code that has tabs or two spaces, since a mixture would not run. */
function findUnit({ doc, selection }: EditorState): string {
  const above = doc.sliceString(0, doc.lineAt(selection.main.head).to);
  const level = [...above.matchAll(FIRST_LEVEL)].at(-1)?.[1];
  return level === "\t" || level === "  " ? level : "    ";
}

/** In columns. `null` leaves a line as it is, and `undefined` leaves it to CodeMirror. */
function findIndent(context: IndentContext, position: number): number | null | undefined {
  const { state, simulatedBreak, unit } = context;
  const lines = readLogicalLines(state, position);
  if (!lines) return undefined;
  if (simulatedBreak === position) {
    const { code, keyword, indent } = lines.at(-1)!;
    if (code === "") return null;
    if (code.endsWith(":")) return indent + unit;
    const endsBlock = ENDS_BLOCK.includes(keyword) && context.textAfterPos(position).trim() === "";
    return endsBlock ? (findHeader(lines, indent)?.indent ?? indent) : indent;
  }

  const { text } = state.doc.lineAt(position);
  const keyword = firstWord(text.trim());
  if (keyword === "case") return undefined;
  const clauses = FOLLOWS.get(keyword);
  return clauses ? findClauseIndent(lines, clauses, context.lineIndent(position)) : null;
}

/** That of the nearest clause that can be continued, and is no deeper than the line already is. */
function findClauseIndent(lines: LogicalLine[], clauses: string[], indent: number): number | null {
  let header = findHeader(lines, indent + 1);
  while (header && !clauses.includes(header.keyword))
    header = findHeader(lines.slice(0, lines.indexOf(header)), header.indent);
  return header?.indent ?? null;
}

/** The last line of code that is indented less than this. */
function findHeader(lines: LogicalLine[], indent: number): LogicalLine | undefined {
  return lines.findLast((line) => line.code !== "" && line.indent < indent);
}

/** A statement or a clause's header, which brackets may spread over several lines. */
interface LogicalLine {
  indent: number;
  /** Trimmed, and without comments. */
  code: string;
  keyword: string;
}

/** The lines up to a position, unless that is inside brackets or a long string. */
function readLogicalLines(state: EditorState, position: number): LogicalLine[] | undefined {
  const texts = [""];
  let depth = 0;
  for (const [token, longQuote, closingQuote] of state.sliceDoc(0, position).matchAll(TOKEN)) {
    if (longQuote && !closingQuote) return undefined;
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token) && depth > 0) depth--;
    if (token === "\n" && depth === 0) texts.push("");
    else if (!token.startsWith("#")) texts[texts.length - 1] += token;
  }
  if (depth > 0) return undefined;
  return texts.map((text) => ({
    indent: countColumn(/^[ \t]*/.exec(text)![0], state.tabSize),
    code: text.trim(),
    keyword: firstWord(text.trim()),
  }));
}

function firstWord(code: string): string {
  return /^\p{ID_Continue}*/u.exec(code)![0];
}
