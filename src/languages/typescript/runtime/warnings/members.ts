import { unmetered } from "../../../../engine/meter.ts";
import { message } from "../../../../messages/message.ts";
import { nearestNames } from "../../../../messages/spelling.ts";
import type { RuntimeCheck } from "../../compiler/runtime-checks.ts";
import { rewrite } from "../../warnings/finding.ts";
import { withOwnBuiltins } from "../realm.ts";
import { isArray, type TestResult } from "./values.ts";

/** Arrays, Sets and Maps have different words for the same thing. */
const COUNTERPARTS = new Map([
  ["length", "size"],
  ["size", "length"],
  ["len", "length"],
  ["push", "add"],
  ["add", "push"],
  ["includes", "has"],
  ["has", "includes"],
  ["contains", "includes"],
]);

/** A misspelling shows the first time that it runs, so each member is tested only once. */
export function member(owner: unknown, _: unknown, check: RuntimeCheck): TestResult {
  const name = String(check.detail);
  if (owner === undefined || owner === null || name in Object(owner)) return "correct";
  return unmetered(() => withOwnBuiltins(() => suggest(Object(owner), name, check)));
}

function suggest(owner: object, name: string, { warning, isFatal }: RuntimeCheck): TestResult {
  const names = namesOf(owner);
  const counterpart = COUNTERPARTS.get(name);
  const [better, ...others] =
    counterpart && names.includes(counterpart) ? [counterpart] : nearestNames(name, names);
  if (!better) return "correct";
  // `list.size()` needs more than another name.
  const isCertain = others.length === 0 && !(isFatal && (better === "length" || better === "size"));
  const { from, to } = warning.place;
  return {
    message: message("warning.noMember", { ...warning.message.values, better }),
    fix: isCertain ? rewrite([from, to], better) : undefined,
  };
}

function namesOf(owner: object): string[] {
  const isList = isArray(owner) || owner instanceof String || ArrayBuffer.isView(owner);
  const own = isList ? [] : Object.getOwnPropertyNames(owner);
  const inherited: object | null = Object.getPrototypeOf(owner);
  if (!inherited || inherited === Object.prototype) return own;
  return own.concat(Object.getOwnPropertyNames(inherited), namesOf(inherited));
}
