// Guesses which name was meant by one that nothing declares.
import type * as ES from "estree";
import { nearestNames, plainSpelling } from "../../messages/spelling.ts";
import { CALLBACK_TAKERS } from "../callback-takers.ts";
import { keyName } from "../syntax.ts";
import type { Code } from "./analysis/code.ts";
import { isCallee, methodOf } from "./analysis/shapes.ts";
import { CONSTANTS, FUNCTIONS, KEYWORDS, MODULES, STANDARD_FUNCTIONS } from "./sketch-names.ts";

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

/** The sketch's own names, in reach here, that `id` may be a slip for. */
export function meantOwnNames(code: Code, id: ES.Identifier): string[] {
  const own = ownNamesAt(code, id);
  return [...nearestOf(id, own), ...misspellingsOf(id, own)];
}

/** All the names that `id` may be a slip for. Of two that are equally near, the sketch's own wins. */
export function meantNames(code: Code, id: ES.Identifier): string[] {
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

/** The slip may be in the declaration: `let hieght`, and then `height`. */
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
