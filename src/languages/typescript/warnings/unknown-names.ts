// Names that nothing declares: Python's, misspelt, out of scope, or never given a `let`.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import { nearestNames, plainSpelling } from "../../../messages/spelling.ts";
import { CALLBACK_TAKERS } from "../compiler/program.ts";
import { keyName } from "../compiler/syntax.ts";
import type { Code } from "./analysis/code.ts";
import { globalCalledBy, isCallee, isOptional, methodOf } from "./analysis/shapes.ts";
import { contains } from "./analysis/tree.ts";
import { allowsForMissing } from "./analysis/usage.ts";
import { add, quoting, rewrite, type Finding } from "./finding.ts";
import { adviseOnPythonName } from "./python-names.ts";
import {
  CONSTANTS,
  FUNCTIONS,
  KEYWORDS,
  MODULES,
  SKETCH_NAMES,
  STANDARD_FUNCTIONS,
} from "./sketch-names.ts";
import { findWrongCharacters } from "./unparsed/keyboard.ts";

/** The search for near names is slow, and nobody reads more warnings than this. */
const MOST_ADVISED = 100;

export function* unknownNames(code: Code): Iterable<Finding> {
  const unknown = code.globals.filter(({ name }) => !SKETCH_NAMES.has(name));
  const advised = new Set<string>();
  for (const id of unknown.slice(0, MOST_ADVISED)) {
    const user = code.parentOf(id);
    if (user.type === "UnaryExpression" && user.operator === "typeof") continue;
    const mentions = unknown.filter(({ name }) => name === id.name);
    const isAssigned = mentions.some((each) => code.isStoredIn(each));
    const finding =
      mistypedLetters(code, id) ??
      outOfReach(code, id) ??
      (isAssigned
        ? undeclared(code, id, mentions)
        : (adviseOnPythonName(code, id) ?? misspelt(code, id)));
    if (!finding) continue;
    // A missing `let` is pointed out once, where it belongs.
    const isOnlyExplanation = isAssigned && (!code.isStoredIn(id) || advised.has(id.name));
    if (!isOnlyExplanation) advised.add(id.name);
    // An engine may blame any part of the statement.
    const node = code.statementAround(id);
    yield {
      ...finding,
      explains: { node, errors: ["run.undefinedName"], name: id.name },
      isOnlyExplanation,
    };
  }
}

function mistypedLetters(code: Code, id: ES.Identifier): Finding | undefined {
  if (!/[\uff01-\uff5e]|\p{Cf}/u.test(id.name)) return undefined;
  const mistake = findWrongCharacters(code.source, id.range![0]);
  return mistake && { at: id, message: mistake.message, fix: mistake.fix };
}

function outOfReach(code: Code, id: ES.Identifier): Finding | undefined {
  // A parameter or a loop's counter elsewhere says nothing about a name that is being given a value.
  if (code.isStoredIn(id) || isCallee(code, id)) return undefined;
  if (code.globals.some((each) => each.name === id.name && code.isStoredIn(each))) return undefined;
  const hidden = code.bindings.findLast(({ name }) => name === id.name);
  const line = hidden?.id.loc!.start.line;
  return line
    ? { at: id, message: message("warning.outOfReach", { name: id.name, line }) }
    : undefined;
}

function undeclared(code: Code, id: ES.Identifier, mentions: ES.Identifier[]): Finding | undefined {
  if (mentions.length === 1 && meantOwnNames(code, id).length > 0) return misspelt(code, id);

  const store = code.closest(id, ({ type }) =>
    /^(AssignmentExpression|For(In|Of)Statement)$/.test(type),
  );
  const finding: Finding = { at: id, message: message("warning.undeclared", { name: id.name }) };
  if (!store || !code.isStoredIn(id)) return finding;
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
    (isLoop || (isStatement && mentions[0] === id)) && isAllNew && mentions.every(isReached);
  return canDeclare ? { ...finding, fix: add(left.range![0], "let ") } : finding;
}

function misspelt(code: Code, id: ES.Identifier): Finding | undefined {
  const [better, ...others] = meantNames(code, id);
  if (!better) return undefined;
  const user = code.parentOf(id);
  const isShorthand = user.type === "Property" && user.shorthand;
  return {
    at: id,
    message: message("warning.misspelt", { name: id.name, better }),
    fix: others.length > 0 || isShorthand ? undefined : rewrite(id.range!, better),
  };
}

/** Only the run knows what members a value has. */
export function* unknownMembers(code: Code): Iterable<Finding> {
  for (const node of code.all("MemberExpression")) {
    const { object, property, computed } = node;
    if (computed || property.type !== "Identifier" || object.type === "Super") continue;
    if (isOptional(node) || code.isStoredIn(node) || code.globalName(object) === "Symbol") continue;
    const isCalled = isCallee(code, node);
    // A member that the sketch sets somewhere may be one that only some objects have.
    const isOwn = code.ownMembers.has(property.name) && property.name !== "length";
    if (allowsForMissing(code, node) || (isOwn && !isCalled)) continue;
    yield {
      at: property,
      message: quoting("warning.noMember", { code: code.text(node) }),
      when: { test: "member", node: object, detail: property.name, isFatal: isCalled },
    };
  }
}

/** Words that a student means as typed, also in the plural, however like another name they are. */
const EVERYDAY_WORDS = new Set(
  `angle answer cell choice col color column corner cost count dir direction dist distance door edge end
   exit found goal grid head height item letter level line link list mark maze move name neighbor
   next node number open order parent part passage path place point queue rest result road room root
   round route row score seed seen side size square stack star start step text tile total trace
   track tree turn value visit visited wall way weight width word`.split(/\s+/),
);

/** Shorter words have too many real neighbours, such as `node` and `mode`. */
const SHORTEST_MISDECLARED = 5;

/** The sketch's own names, in scope here, that `id` may be a typo for. */
function meantOwnNames(code: Code, id: ES.Identifier): string[] {
  const own = ownNamesAt(code, id);
  return [...nearestOf(id, own), ...misspellingsOf(id, own)];
}

/** All the names that `id` may be a typo for. Of two that are equally near, the sketch's own wins. */
function meantNames(code: Code, id: ES.Identifier): string[] {
  const own = ownNamesAt(code, id);
  const near = nearestOf(id, [...own, ...builtInsFitting(code, id), ...keywordsFitting(code, id)]);
  if (near.length === 0) return misspellingsOf(id, own);
  const nearOwn = near.filter((name) => own.includes(name));
  return nearOwn.length > 0 ? nearOwn : near;
}

function nearestOf({ name: typed }: ES.Identifier, names: string[]): string[] {
  const word = plainSpelling(typed);
  const candidates = isEveryday(typed)
    ? names.filter((name) => plainSpelling(name) === word)
    : names;
  return nearestNames(typed, candidates);
}

/** The typo may be in the declaration: `let hieght`, and then `height`. */
function misspellingsOf({ name: word }: ES.Identifier, own: string[]): string[] {
  if (!isEveryday(word) || word.length < SHORTEST_MISDECLARED) return [];
  return own.filter(
    (name) =>
      !isEveryday(name) && name.length <= word.length && nearestNames(name, [word]).length > 0,
  );
}

function isEveryday(name: string): boolean {
  const word = plainSpelling(name);
  return EVERYDAY_WORDS.has(word) || EVERYDAY_WORDS.has(word.replace(/s$/, ""));
}

/** `retrun;` and `cosnt [r, c] = cell` parse, as a name that stands apart at a statement's start. */
function keywordsFitting(code: Code, id: ES.Identifier): string[] {
  const [from, to] = id.range!;
  const standsApart = /^[\s;}]?$/.test(code.source.charAt(to));
  return standsApart && code.statementAround(id).range![0] === from ? KEYWORDS : [];
}

function ownNamesAt(code: Code, id: ES.Identifier): string[] {
  return code.bindings
    .filter((each) => code.lookUp(each.name, id) === each)
    .map(({ name }) => name);
}

/** The built-in names that would make sense in its place: nobody means `print[r][c]`. */
function builtInsFitting(code: Code, id: ES.Identifier): string[] {
  const user = code.parentOf(id);
  const isFunctionDue =
    isCallee(code, id) ||
    user.type === "ExpressionStatement" ||
    CALLBACK_TAKERS.has(methodOf(code, user));
  if (isFunctionDue) return [...FUNCTIONS, ...STANDARD_FUNCTIONS];
  if (user.type !== "MemberExpression" || user.object !== id) return [...CONSTANTS, ...MODULES];
  const member = keyName(user);
  return member
    ? [...MODULES, ...STANDARD_FUNCTIONS.filter((name) => hasStatic(name, member))]
    : [];
}

/** True of `Array` and `from`, but not of `Array` and `length`, which every function has. */
function hasStatic(owner: string, member: string): boolean {
  return member in Reflect.get(globalThis, owner) && !(member in Function.prototype);
}
