// Python's commas make tuples. JavaScript's comma keeps only the value on its right.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { EQUALITY, globalCalledBy, isCallee, isPure } from "./analysis/shapes.ts";
import type { Range } from "./analysis/tree.ts";
import { compareParts } from "./array-equality.ts";
import { quoting, rewrite, type Finding } from "./finding.ts";

export function* tuples(code: Code): Iterable<Finding> {
  for (const node of code.all("SequenceExpression")) {
    const user = code.parentOf(node);
    const parts = node.expressions.map((part) => code.outerText(part));
    if (user.type === "ExpressionStatement" || !dropsValues(code, node) || isCallee(code, node))
      continue;
    if (user.type === "MemberExpression" && user.property === node) {
      const better = `${code.outerText(user.object)}[${parts.join("][")}]`;
      const fix = rewrite(user.range!, better);
      yield { at: user, message: quoting("warning.commaIndex", { better }), fix };
    } else if (user.type === "BinaryExpression" && EQUALITY.test(user.operator)) {
      yield { at: user, message: message("warning.comparedTuples"), fix: compareParts(code, user) };
    } else {
      const better = `[${parts.join(", ")}]`;
      const fix = rewrite(code.outerRange(node), better);
      yield { at: node, message: quoting("warning.tuple", { better }), fix };
    }
  }
}

/** Whether the parts before the last are there for their values, which are thrown away. */
function dropsValues(code: Code, { expressions }: ES.SequenceExpression): boolean {
  return expressions.slice(0, -1).every((part) => hasNoEffect(code, part));
}

function hasNoEffect(code: Code, node: ES.Node): boolean {
  if (node.type === "BinaryExpression")
    return hasNoEffect(code, node.left) && hasNoEffect(code, node.right);
  if (node.type === "SequenceExpression") return dropsValues(code, node);
  const givesValue = /^(Math\.|random\.(rand|choice|uniform)|Number$|parseInt$|[xy]cor$)/;
  return isPure(node) || givesValue.test(globalCalledBy(code, node));
}

/** `r, c = cell` and `a, b = b, a`. */
export function* unpackingStatements(code: Code): Iterable<Finding> {
  for (const { expression } of code.all("ExpressionStatement"))
    if (expression.type === "SequenceExpression") yield* unpacking(code, expression);
}

function* unpacking(code: Code, node: ES.SequenceExpression): Iterable<Finding> {
  const storeIndex = node.expressions.findIndex(({ type }) => !/^(Identifier|Member)/.test(type));
  const store = node.expressions[storeIndex];
  if (storeIndex < 1 || store.type !== "AssignmentExpression" || store.operator !== "=") return;
  const targets = [...node.expressions.slice(0, storeIndex), store.left];
  const values = [store.right, ...node.expressions.slice(storeIndex + 1)];
  const isNew = targets.every((target) => target.type === "Identifier" && code.globalName(target));
  // A line that starts with a bracket would join one above that has no semicolon.
  const isAfterEnd = /(^|[;{}])\s*$/.test(code.source.slice(0, node.range![0]).slice(-200));
  const opening = isNew ? "let " : isAfterEnd ? "" : ";";
  const finding = unpacked(code, node.range!, targets, values, opening);
  const isInBlock = /^(Program|BlockStatement)$/.test(code.parentOf(code.parentOf(node)).type);
  yield {
    ...finding,
    at: [node.range![0], store.left.range![1]],
    fix: isInBlock ? finding.fix : undefined,
    explains: { node, errors: ["run.undefinedName"] },
  };
}

/** `let r, c = cell` leaves `r` without a value for good. */
export function* unpackingDeclarations(code: Code): Iterable<Finding> {
  for (const { declarations } of code.all("VariableDeclaration")) {
    const last = declarations.at(-1)!;
    const isLeftEmpty = ({ id, init }: ES.VariableDeclarator): boolean =>
      !init && code.bindingOf(id)?.writes.length === 1 && code.bindingOf(id)!.reads.length > 0;
    if (declarations.length < 2 || !last.init || !declarations.slice(0, -1).every(isLeftEmpty))
      continue;
    const range: Range = [declarations[0].range![0], last.range![1]];
    yield unpacked(
      code,
      range,
      declarations.map(({ id }) => id),
      [last.init],
    );
  }
}

function unpacked(
  code: Code,
  at: Range,
  targets: ES.Node[],
  values: ES.Node[],
  opening = "",
): Finding {
  const listed = (nodes: ES.Node[]): string => nodes.map((each) => code.outerText(each)).join(", ");
  const better = `[${listed(targets)}] = ${values.length > 1 ? `[${listed(values)}]` : listed(values)}`;
  return {
    at,
    message: quoting("warning.unpacking", { better }),
    fix: rewrite(at, opening + better),
  };
}
