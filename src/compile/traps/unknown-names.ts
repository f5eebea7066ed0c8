// Names that nothing declares: Python's, misspelt, out of reach, or never given a `let`.
import type * as ES from "estree";
import { message } from "../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { globalCalledBy, isCallee, isOptional } from "./analysis/shapes.ts";
import { contains } from "./analysis/tree.ts";
import { isAskedFor } from "./analysis/usage.ts";
import { add, rewrite } from "./fixes.ts";
import { meantNames, meantOwnNames } from "./meant-names.ts";
import { adviseOnPythonName } from "./python-names.ts";
import { SKETCH_NAMES } from "./sketch-names.ts";
import { quoting, type Trap } from "./trap.ts";
import { findKeyboardSlip } from "./unparsed/keyboard.ts";

/** The search for near names is slow, and nobody reads more advice than this. */
const MOST_ADVISED = 100;

export function* unknownNames(code: Code): Iterable<Trap> {
  const unknown = code.globals.filter(({ name }) => !SKETCH_NAMES.has(name));
  const advised = new Set<string>();
  for (const id of unknown.slice(0, MOST_ADVISED)) {
    const user = code.parentOf(id);
    if (user.type === "UnaryExpression" && user.operator === "typeof") continue;
    const namesakes = unknown.filter(({ name }) => name === id.name);
    const isAssigned = namesakes.some((each) => code.isStoredIn(each));
    const trap =
      mistypedLetters(code, id) ??
      outOfReach(code, id) ??
      (isAssigned
        ? undeclared(code, id, namesakes)
        : (adviseOnPythonName(code, id) ?? misspelt(code, id)));
    if (!trap) continue;
    // A missing `let` is pointed out once, where it belongs.
    const isOnlyExplanation = isAssigned && (!code.isStoredIn(id) || advised.has(id.name));
    if (!isOnlyExplanation) advised.add(id.name);
    // An engine may blame any part of the statement.
    const node = code.statementAround(id);
    yield {
      ...trap,
      explains: { node, errors: ["run.undefinedName"], name: id.name },
      isOnlyExplanation,
    };
  }
}

function mistypedLetters(code: Code, id: ES.Identifier): Trap | undefined {
  if (!/[\uff01-\uff5e]|\p{Cf}/u.test(id.name)) return undefined;
  const slip = findKeyboardSlip(code.source, id.range![0]);
  return slip && { at: id, message: slip.message, fix: slip.fix };
}

function outOfReach(code: Code, id: ES.Identifier): Trap | undefined {
  // A parameter or a loop's counter elsewhere says nothing about a name that is being given a value.
  if (code.isStoredIn(id) || isCallee(code, id)) return undefined;
  if (code.globals.some((each) => each.name === id.name && code.isStoredIn(each))) return undefined;
  const hidden = code.bindings.findLast(({ name }) => name === id.name);
  const line = hidden?.id.loc!.start.line;
  return line
    ? { at: id, message: message("trap.outOfReach", { name: id.name, line }) }
    : undefined;
}

function undeclared(code: Code, id: ES.Identifier, namesakes: ES.Identifier[]): Trap | undefined {
  if (namesakes.length === 1 && meantOwnNames(code, id).length > 0) return misspelt(code, id);

  const store = code.closest(id, ({ type }) =>
    /^(AssignmentExpression|For(In|Of)Statement)$/.test(type),
  );
  const trap: Trap = { at: id, message: message("trap.undeclared", { name: id.name }) };
  if (!store || !code.isStoredIn(id)) return trap;
  const { left, right } = store as ES.AssignmentExpression | ES.ForInStatement | ES.ForOfStatement;
  // The advice on `range` rewrites the whole header, with its `let`.
  if (store.type !== "AssignmentExpression" && globalCalledBy(code, right) === "range") return;

  const holder = store.type === "AssignmentExpression" ? code.parentOf(store) : store;
  const isLoop = holder.type.startsWith("For") && !("update" in holder && holder.update === store);
  const block = code.parentOf(holder);
  const isStatement = holder.type === "ExpressionStatement" && /^(Program|Block)/.test(block.type);
  // `let` here must reach every other mention, or each loop must be able to have its own.
  const isReached = (each: ES.Node): boolean =>
    isLoop ? !!code.closest(each, ({ type }) => type.startsWith("For")) : contains(block, each);
  const isAllNew =
    left === id ||
    code
      .text(left)
      .match(/[\p{L}_$][\p{L}\p{N}_$]*|\./gu)!
      .every((name) => name !== "." && !code.lookUp(name, id));
  const canDeclare =
    (isLoop || (isStatement && namesakes[0] === id)) && isAllNew && namesakes.every(isReached);
  return canDeclare ? { ...trap, fix: add(left.range![0], "let ") } : trap;
}

function misspelt(code: Code, id: ES.Identifier): Trap | undefined {
  const [better, ...others] = meantNames(code, id);
  if (!better) return undefined;
  const user = code.parentOf(id);
  const isShorthand = user.type === "Property" && user.shorthand;
  return {
    at: id,
    message: message("trap.misspelt", { name: id.name, better }),
    fix: others.length > 0 || isShorthand ? undefined : rewrite(id.range!, better),
  };
}

/** Only the run knows what members a value has. */
export function* unknownMembers(code: Code): Iterable<Trap> {
  for (const node of code.all("MemberExpression")) {
    const { object, property, computed } = node;
    if (computed || property.type !== "Identifier" || object.type === "Super") continue;
    if (isOptional(node) || code.isStoredIn(node) || code.globalName(object) === "Symbol") continue;
    const isCalled = isCallee(code, node);
    // A member that the sketch sets somewhere may be one that only some objects have.
    const isOwn = code.ownMembers.has(property.name) && property.name !== "length";
    if (isAskedFor(code, node) || (isOwn && !isCalled)) continue;
    yield {
      at: property,
      message: quoting("trap.noMember", { code: code.text(node) }),
      when: { test: "member", node: object, detail: property.name, isFatal: isCalled },
    };
  }
}
