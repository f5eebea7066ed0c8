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
import { crashesIfMissing, isAskedFor, isReliedOn } from "./analysis/usage.ts";
import { rewrite } from "./fixes.ts";
import { quoting, type Trap } from "./trap.ts";

export function* indexes(code: Code): Iterable<Trap> {
  const mayHaveNegativeKeys = code
    .all("ObjectExpression")
    .some((node) => /^\{\s*\}$|["'[]-\d/.test(code.text(node)));

  for (const node of code.all("MemberExpression")) {
    const { object, property, computed } = node;
    if (!computed || object.type === "Super" || property.type === "SequenceExpression") continue;
    if (isAskedFor(code, node) || kindOf(code, property) === "text") continue;
    const kind = kindOf(code, object);
    if (kind === "object") continue;

    const list = code.text(object);
    if (kind === "table") {
      yield { at: node, message: quoting("trap.indexedTable", { list }) };
    } else if (numberIn(property)! < 0) {
      const trap = fromTheEnd(code, node);
      if (kind || !mayHaveNegativeKeys) yield trap;
      // The run adds the array's range, and tells an array from an object with such keys.
      const isFatal = crashesIfMissing(code, node);
      const test = code.isStoredIn(node) || code.isUpdated(node) ? "store" : "read";
      if (canBeWatched(code, node)) yield { ...trap, when: { test, node, isFatal } };
    } else {
      const when = sentryFor(code, node);
      if (when) yield { at: node, message: quoting("trap.outside", { list }), when };
    }
  }
}

function fromTheEnd(code: Code, node: ES.MemberExpression): Trap {
  const list = code.outerText(node.object);
  const index = numberIn(node.property)!;
  const isWritten = code.isStoredIn(node) || code.isUpdated(node);
  const better = isWritten
    ? `${list}[${list}.length - ${-index}]`
    : `${list}${node.optional ? "?" : ""}.at(${index})`;
  return {
    at: node,
    message: quoting("trap.negativeIndex", { list, index: String(index), better }),
    fix: isWritten && !isPure(node.object) ? undefined : rewrite(node.range!, better),
  };
}

/** Not where more than its value matters. */
function canBeWatched(code: Code, node: ES.MemberExpression): boolean {
  const user = code.parentOf(node);
  const isDeleted = user.type === "UnaryExpression" && user.operator === "delete";
  return !isDeleted && !isOptional(node) && !isCallee(code, node);
}

/** Reads that are only tested or compared get none: outside, they safely find nothing. */
function sentryFor(code: Code, node: ES.MemberExpression): Trap["when"] {
  const user = code.parentOf(node);
  if (!canBeWatched(code, node)) return undefined;
  if (code.isUpdated(node)) return { test: "update", node };
  if (code.isStoredIn(node)) {
    const isAppended = code.text(node.property) === `${code.text(node.object)}.length`;
    return { test: !isAppended && isSizedRow(code, node.object) ? "storeInRow" : "store", node };
  }
  if (crashesIfMissing(code, node)) return { test: "read", node, isFatal: true };
  if (isReliedOn(code, node)) return { test: "read", node };
  const isComparedWithNought =
    user.type === "BinaryExpression" &&
    EQUALITY.test(user.operator) &&
    /^(0|false)$/.test(code.text(otherOperand(user, node)));
  return isComparedWithNought ? { test: "readNought", node } : undefined;
}

/** A row of a grid that was made at its full size is not meant to grow. */
function isSizedRow(code: Code, row: ES.Node): boolean {
  if (row.type !== "MemberExpression" || !row.computed) return false;
  const isSized = (grid: ES.Node): boolean => /=>[^]*\.fill\(/.test(code.text(grid));
  return originsOf(code, row.object).every(isSized);
}

/** `const [r, c] = queue.shift()` fails once the queue is empty. */
export function* takenFromEmpty(code: Code): Iterable<Trap> {
  for (const node of callsOfMethods(code, /^(pop|shift)$/)) {
    if (isOptional(node) || !crashesIfMissing(code, node)) continue;
    const list = code.text(node.callee.object);
    yield {
      at: node,
      message: quoting("trap.takenFromEmpty", { list, method: methodOf(code, node) }),
      when: { test: "missing", node, isFatal: true },
    };
  }
}
