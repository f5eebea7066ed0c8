// Some mistakes show only in a value. The compiled code passes that value to a run-time check.
import type * as ES from "estree";
import type { Warning } from "../../../trace/trace.ts";
import { addTo, withPositionOf } from "./syntax.ts";
import { expression, quoted } from "./template.ts";

/** What each test is given: a node's value, its two operands, or `a` and `i` if `a[i]` is missing. */
const TEST_INPUTS = {
  array: "value",
  sequence: "value",
  setOrMap: "value",
  collection: "value",
  function: "value",
  missing: "value",
  negative: "value",
  emptyArray: "value",
  allEmpty: "value",
  otherNumber: "value",
  digits: "value",
  missorted: "value",
  notADirection: "value",
  member: "value",
  equalArrays: "operands",
  hasEqualArray: "operands",
  bothArrays: "operands",
  negativeRemainder: "operands",
  addedText: "operands",
  equatedText: "operands",
  orderedText: "operands",
  store: "operands",
  storeInRow: "operands",
  update: "operands",
  read: "item",
  readAsZero: "item",
} as const;

export type TestName = keyof typeof TEST_INPUTS;

/** A warning that is given only if a test of values, made during the run, confirms it. */
export interface RuntimeCheck {
  test: TestName;
  /** Whatever else the test needs to know about the code. */
  detail?: string | number;
  /** What it finds is about to throw, so its warning becomes that error's message. */
  isFatal?: boolean;
  warning: Warning;
}

/** A check, or the separator that the sketch will split an answer to `input` at. */
type Insertion = { id: number; test: TestName } | { separator: string };

/** Detectors read a copy of the tree, so nodes are matched by type and position. */
export class CheckInserter {
  /** By the offset at which the node starts, since every node of the sketch is looked up. */
  readonly #byStart = new Map<number | undefined, { node: ES.Node; insertion: Insertion }[]>();

  add(node: ES.Node, insertion: Insertion): void {
    addTo(this.#byStart, node.range![0], { node, insertion });
  }

  /** Passes a node's operands to its checks, in the order that JavaScript evaluates them. */
  guardOperands(node: ES.Node): void {
    for (const check of this.#at(node)) {
      if (!("test" in check) || TEST_INPUTS[check.test] !== "operands") continue;
      const both = (first: ES.Node, second: ES.Node): [ES.Expression, ES.Expression] => [
        expression`$checkOperands(${check.id}, ${first}, ${second})`,
        expression`$secondOperand()`,
      ];
      if (node.type === "BinaryExpression") [node.left, node.right] = both(node.left, node.right);
      else if (node.type === "MemberExpression")
        [node.object, node.property] = both(node.object, node.property);
      else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
        if (node.callee.object.type === "Super") continue;
        [node.callee.object, node.arguments[0]] = both(node.callee.object, node.arguments[0]);
      }
    }
  }

  /** Passes a node's value to its checks. `rewritten` is what other passes have made of it. */
  guardValue(node: ES.Node, rewritten: ES.Node): ES.Node {
    const insertions = this.#at(node);
    if (insertions.length === 0) return rewritten;
    const read = insertions.find((each) => "test" in each && TEST_INPUTS[each.test] === "item");
    let guarded = rewritten;
    const wrap = (wrapper: ES.Node): ES.Node => (guarded = withPositionOf(node, wrapper));
    if (read && "id" in read && node.type === "MemberExpression")
      wrap(expression`($checkItem(${read.id}, ${node.object}, ${node.property}))`);
    for (const each of insertions) {
      if ("separator" in each)
        wrap(expression`($normaliseAnswer(${guarded}, ${quoted(each.separator)}))`);
      else if (TEST_INPUTS[each.test] === "value")
        wrap(expression`($checkValue(${each.id}, ${guarded}))`);
    }
    return guarded;
  }

  #at({ type, range }: ES.Node): Insertion[] {
    const near = this.#byStart.get(range?.[0]);
    if (!near) return [];
    return near
      .filter(({ node }) => node.type === type && node.range![1] === range![1])
      .map(({ insertion }) => insertion);
  }
}
