// Python reads line ends and indentation. JavaScript mostly does not.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { isPure } from "./analysis/shapes.ts";
import { add, remove, type Finding } from "./finding.ts";
import { findBestEdit, lineAt, measureLayout } from "./unparsed/brackets.ts";
import { codeOnly, VERY_LONG_LINE } from "./unparsed/scan.ts";

const HEADS = [
  "IfStatement",
  "WhileStatement",
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
] as const;

export function* missingBraces(code: Code): Iterable<Finding> {
  for (const head of code.all(...HEADS)) {
    const body = head.type === "IfStatement" ? (head.alternate ?? head.consequent) : head.body;
    const isElseIf =
      head.type === "IfStatement" && body === head.alternate && body.type === head.type;
    if (body.type === "BlockStatement" || isElseIf) continue;

    const whole = statementEndingWith(code, head);
    const depth = code.indentAt(head.range![0]).length;
    const isInside = (node: ES.Node): boolean =>
      startsLine(code, node.range![0]) && code.indentAt(node.range![0]).length > depth;
    const [next] = code.statementsAfter(whole, 1);
    if (!next) continue;
    if (body.type === "EmptyStatement") {
      if (next.type === "BlockStatement" || isInside(next))
        yield {
          at: body,
          message: message("warning.emptyBody"),
          fix: remove(code.source, body.range!),
        };
      continue;
    }
    const indent = code.indentAt(body.range![0]);
    if (!isInside(body) || !isInside(next) || code.indentAt(next.range![0]) !== indent) continue;

    const later = code.statementsAfter(whole);
    const end = later.findIndex((node) => code.indentAt(node.range![0]).length < indent.length);
    const last = later[(end < 0 ? later.length : end) - 1];
    const header = code.source.slice(0, body.range![0]).trimEnd();
    const opening = /\/\/.*$/.test(header.slice(header.lastIndexOf("\n") + 1))
      ? body.range![0]
      : header.length;
    const closing =
      last.range![1] + /^([ \t]*\/\/.*)?/.exec(code.source.slice(last.range![1]))![0].length;
    const changes = [
      { from: opening, to: opening, insert: opening === header.length ? " {" : "{ " },
      { from: closing, to: closing, insert: `\n${code.indentAt(head.range![0])}}` },
    ];
    const fix = { label: message("fix.add", { code: "{ }" }), changes };
    yield { at: next, message: message("warning.missingBraces"), fix };
  }
}

function statementEndingWith(code: Code, node: ES.Node): ES.Node {
  const outer = code.parentOf(node);
  const isTail = HEADS.some((type) => type === outer.type) && outer.range![1] === node.range![1];
  return isTail ? statementEndingWith(code, outer) : node;
}

function startsLine(code: Code, offset: number): boolean {
  return code.source[offset - code.indentAt(offset).length - 1] === "\n";
}

export function* valueBelowReturn(code: Code): Iterable<Finding> {
  for (const node of code.all("ReturnStatement")) {
    if (code.text(node) !== "return") continue;
    const whole = statementEndingWith(code, node);
    const [next] = code.statementsAfter(whole, 1);
    if (next?.type !== "ExpressionStatement" && next?.type !== "BlockStatement") continue;
    const isDeeper = code.indentAt(next.range![0]).length > code.indentAt(node.range![0]).length;
    const isValue = next.type === "ExpressionStatement" && isPure(next.expression);
    const isLast = whole === node && code.statementsAfter(next, 1).length === 0;
    if (!isDeeper && !isValue && !isLast) continue;
    const [from, to] = [node.range![1], next.range![0]];
    const fix = { label: message("fix.joinLines"), changes: [{ from, to, insert: " " }] };
    const hasComment = code.source.slice(from, to).trim() !== "";
    yield {
      at: node,
      message: message("warning.valueBelowReturn"),
      fix: hasComment ? undefined : fix,
    };
  }
}

/** A line that starts with a bracket carries on the one above, unless that ends in `;` or `,`. */
export function* joinedLines(code: Code): Iterable<Finding> {
  for (const node of code.all("MemberExpression", "CallExpression")) {
    if (node.optional || (node.type === "MemberExpression" && !node.computed)) continue;
    const [, end] = code.outerRange(node.type === "MemberExpression" ? node.object : node.callee);
    const gap = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*/.exec(code.source.slice(end, node.range![1]))![0];
    if (!gap.includes("\n")) continue;

    const bracket = end + gap.length;
    const at: [number, number] = [bracket, node.range![1]];
    const whole = code.closest(node, ({ type }) =>
      /Statement$|Declaration$|^ArrayExpression$/.test(type),
    );
    if (!whole) continue;
    const isPair = node.type === "MemberExpression" && node.property.type === "SequenceExpression";
    const isRow = whole.type === "ArrayExpression";
    // An indented bracket is a long line that was broken on purpose.
    const start = (isRow ? node : whole).range![0];
    if (!isPair && code.indentAt(bracket).length > code.indentAt(start).length) continue;
    yield {
      at,
      message: message(isRow ? "warning.missingComma" : "warning.joinedLines"),
      fix: add(end, isRow ? "," : ";"),
      explains: {
        node: whole,
        errors: [
          "run.tooEarly",
          "run.somethingTooEarly",
          "run.noObject",
          "run.notAFunction",
          "run.badCall",
          "run.noStore",
          "run.notAList",
          "run.other",
        ],
      },
    };
  }
}

/** A missing `}` that was added too late, so that its block swallows the lines after it. */
export function* misplacedBrace({ source }: Code): Iterable<Finding> {
  if (VERY_LONG_LINE.test(source)) return;
  const code = codeOnly(source);
  const { penalty, edits, strays } = measureLayout(code);
  if (!edits.some(({ action, closer }) => action === "close" && closer === "}")) return;
  for (const added of new Set([code.lastIndexOf("}"), ...strays.slice(-1)])) {
    const edit = findBestEdit(`${code.slice(0, added)} ${code.slice(added + 1)}`);
    // Careless indentation can look the same. So the move must mend nearly all that is out of line,
    // and a blank line or a stray `}` must show that the block was meant to end.
    if (!edit || edit.at > added || penalty < 2 + 5 * edit.penalty) continue;
    const isSetApart = /\n\s*\n/.test(source.slice(edit.at, added)) || strays.length > 0;
    if (!isSetApart || !/\w/.test(code.slice(edit.at, added))) continue;
    const changes = [
      { from: edit.at, to: edit.at, insert: edit.insert },
      { from: added, to: added + 1, insert: "" },
    ];
    return yield {
      at: [edit.blamed, edit.blamed + 1],
      message: message("warning.misplacedBrace", { line: lineAt(source, edit.at) }),
      fix: { label: message("fix.moveBrace"), changes },
    };
  }
}
