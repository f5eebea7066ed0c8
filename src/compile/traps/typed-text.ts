// What comes from `input` or `split` is text, however much it looks like a number.
import type * as ES from "estree";
import type { SentryTest } from "../program.ts";
import type { Code } from "./analysis/code.ts";
import { holdersOf, itemsOf, loopVariable, readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import {
  callOn,
  callsOfMethods,
  EQUALITY,
  globalCalledBy,
  otherOperand,
} from "./analysis/shapes.ts";
import { rewrite, type Change } from "./fixes.ts";
import { meansPositions } from "./in-keyword.ts";
import { quoting, type Trap } from "./trap.ts";

const TIDIERS = /^(trim|trimStart|trimEnd|toLowerCase|toUpperCase|normalize|replace|replaceAll)$/;

export function questionsIn(code: Code): ES.Node[] {
  const isQuestion = (call: ES.Node): boolean =>
    /^(input|(\w+\.)?textinput)$/.test(globalCalledBy(code, call));
  return code.all("CallExpression").filter(isQuestion);
}

/** The expressions that may hold one of these texts, as it is or tidied. */
export function textHolders(code: Code, texts: ES.Node[]): Set<ES.Node> {
  const holders = new Set(texts.flatMap((text) => holdersOf(code, text)));
  for (const holder of holders) {
    const tidied = callOn(code, holder, TIDIERS);
    for (const next of tidied ? holdersOf(code, tidied) : []) holders.add(next);
  }
  return holders;
}

export function* textAsNumber(code: Code): Iterable<Trap> {
  const pieces = callsOfMethods(code, /^(split|match)$/)
    .filter(({ arguments: [by] }) => !(by?.type === "Literal" && by.value === ""))
    .flatMap((call) => itemsOf(code, holdersOf(code, call)));
  const keys = code
    .all("ForInStatement")
    .filter((loop) => meansPositions(code, loopVariable(loop), loop.right))
    .flatMap((loop) => readsOf(code, loopVariable(loop)));
  const typed = [...textHolders(code, [...questionsIn(code), ...pieces, ...keys])];
  const pairs = typed
    .map((text) => code.parentOf(text))
    .filter(({ type }) => type === "ArrayExpression");
  const texts = new Set([
    ...typed,
    ...pairs.flatMap((pair) => itemsOf(code, holdersOf(code, pair))),
  ]);

  for (const text of texts) {
    const user = code.parentOf(text);
    const trap: Trap = {
      at: text,
      message: quoting("trap.textAsNumber", { text: code.text(text) }),
      fix: rewrite(text.range!, `Number(${code.text(text)})`),
    };
    if (user.type === "BinaryExpression" && /^(\+|[=!]==|[<>]=?)$/.test(user.operator)) {
      const other = otherOperand(user, text);
      if (!texts.has(other) && kindOf(code, other) === "text") continue;
      if (texts.has(other))
        trap.fix!.changes = [user.left, user.right].map((side) => converted(code, side));
      const test = testFor(user.operator);
      yield { ...trap, at: user, when: { test, node: user, detail: Number(texts.has(other)) } };
    } else if (user.type === "AssignmentExpression" && user.operator === "+=") {
      const isTarget = user.left === text;
      const declarer = code.bindingOf(user.left)?.declarer;
      const total = declarer?.type === "VariableDeclarator" && declarer.init;
      const other = isTarget ? user.right : total;
      if (!other || kindOf(code, other) !== "number") continue;
      const when: Trap["when"] = { test: "digits", node: isTarget ? user : text };
      yield { ...trap, fix: isTarget ? undefined : trap.fix, when };
    } else if (
      globalCalledBy(code, user) === "Array" &&
      (user as ES.CallExpression).arguments.length === 1
    ) {
      yield { ...trap, when: { test: "digits", node: text } };
    }
  }
}

function testFor(operator: string): SentryTest {
  if (operator === "+") return "addedText";
  return EQUALITY.test(operator) ? "equatedText" : "orderedText";
}

function converted(code: Code, node: ES.Node): Change {
  return { from: node.range![0], to: node.range![1], insert: `Number(${code.text(node)})` };
}
