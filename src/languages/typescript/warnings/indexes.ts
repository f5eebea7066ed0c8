// An index outside an array is no error in JavaScript, and a negative one does not count back.
import type * as ES from "estree";
import type { Code } from "./analysis/code.ts";
import { kindOf } from "./analysis/kinds.ts";
import { originsOf } from "./analysis/origins.ts";
import {
  callsOfMethods,
  EQUALITY,
  isCallee,
  isOptional,
  isPure,
  methodOf,
  numberIn,
  otherOperand,
} from "./analysis/shapes.ts";
import { allowsForMissing, crashesIfMissing, isReliedOn } from "./analysis/usage.ts";
import { quoting, rewrite, type Finding } from "./finding.ts";

export function* indexes(code: Code): Iterable<Finding> {
  const mayHaveNegativeKeys = code
    .all("ObjectExpression")
    .some((node) => /^\{\s*\}$|["'[]-\d/.test(code.text(node)));

  for (const node of code.all("MemberExpression")) {
    const { object, property, computed } = node;
    if (!computed || object.type === "Super" || property.type === "SequenceExpression") continue;
    if (allowsForMissing(code, node) || kindOf(code, property) === "text") continue;
    const kind = kindOf(code, object);
    if (kind === "object") continue;

    const list = code.text(object);
    if (kind === "setOrMap") {
      yield { at: node, message: quoting("warning.indexedTable", { list }) };
    } else if (numberIn(property)! < 0) {
      const finding = fromTheEnd(code, node);
      if (kind || !mayHaveNegativeKeys) yield finding;
      // The run adds the array's range, and tells an array from an object with such keys.
      const isFatal = crashesIfMissing(code, node);
      const test = code.isStoredIn(node) || code.isUpdated(node) ? "store" : "read";
      if (canBeChecked(code, node)) yield { ...finding, when: { test, node, isFatal } };
    } else {
      const when = checkFor(code, node);
      if (when) yield { at: node, message: quoting("warning.outside", { list }), when };
    }
  }
}

function fromTheEnd(code: Code, node: ES.MemberExpression): Finding {
  const list = code.outerText(node.object);
  const index = numberIn(node.property)!;
  const isWritten = code.isStoredIn(node) || code.isUpdated(node);
  const better = isWritten
    ? `${list}[${list}.length - ${-index}]`
    : `${list}${node.optional ? "?" : ""}.at(${index})`;
  return {
    at: node,
    message: quoting("warning.negativeIndex", { list, index: String(index), better }),
    fix: isWritten && !isPure(node.object) ? undefined : rewrite(node.range!, better),
  };
}

/** A check yields a plain value, which would break `delete`, `?.` and the `this` of a call. */
function canBeChecked(code: Code, node: ES.MemberExpression): boolean {
  const user = code.parentOf(node);
  const isDeleted = user.type === "UnaryExpression" && user.operator === "delete";
  return !isDeleted && !isOptional(node) && !isCallee(code, node);
}

/** A read that is only tested or compared gets no check: outside the array it is harmless. */
function checkFor(code: Code, node: ES.MemberExpression): Finding["when"] {
  const user = code.parentOf(node);
  if (!canBeChecked(code, node)) return undefined;
  if (code.isUpdated(node)) return { test: "update", node };
  if (code.isStoredIn(node)) {
    const isAppended = code.text(node.property) === `${code.text(node.object)}.length`;
    return { test: !isAppended && isSizedRow(code, node.object) ? "storeInRow" : "store", node };
  }
  if (crashesIfMissing(code, node)) return { test: "read", node, isFatal: true };
  if (isReliedOn(code, node)) return { test: "read", node };
  const isComparedWithZero =
    user.type === "BinaryExpression" &&
    EQUALITY.test(user.operator) &&
    /^(0|false)$/.test(code.text(otherOperand(user, node)));
  return isComparedWithZero ? { test: "readAsZero", node } : undefined;
}

/** A row of a grid that was made at its full size is not meant to grow. */
function isSizedRow(code: Code, row: ES.Node): boolean {
  if (row.type !== "MemberExpression" || !row.computed) return false;
  const isSized = (grid: ES.Node): boolean => /=>[^]*\.fill\(/.test(code.text(grid));
  return originsOf(code, row.object).every(isSized);
}

/** `const [r, c] = queue.shift()` fails once the queue is empty. */
export function* takenFromEmpty(code: Code): Iterable<Finding> {
  for (const node of callsOfMethods(code, /^(pop|shift)$/)) {
    if (isOptional(node) || !crashesIfMissing(code, node)) continue;
    const list = code.text(node.callee.object);
    yield {
      at: node,
      message: quoting("warning.takenFromEmpty", { list, method: methodOf(code, node) }),
      when: { test: "missing", node, isFatal: true },
    };
  }
}
