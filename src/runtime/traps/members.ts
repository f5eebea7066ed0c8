import type { Sentry } from "../../compile/program.ts";
import { rewrite } from "../../compile/traps/fixes.ts";
import { nearestNames } from "../../messages/spelling.ts";
import { message } from "../../messages/message.ts";
import { unmetered } from "../meter.ts";
import { withOwnBuiltins } from "../realm.ts";
import { isArray, type Finding } from "./finding.ts";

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

/** A misspelling shows the first time that it runs, so one look is all that a member gets. */
export function member(owner: unknown, _: unknown, sentry: Sentry): Finding {
  const name = String(sentry.detail);
  if (owner === undefined || owner === null || name in Object(owner)) return "innocent";
  return unmetered(() => withOwnBuiltins(() => suggest(Object(owner), name, sentry)));
}

function suggest(owner: object, name: string, { warning, isFatal }: Sentry): Finding {
  const names = namesOf(owner);
  const counterpart = COUNTERPARTS.get(name);
  const [better, ...others] =
    counterpart && names.includes(counterpart) ? [counterpart] : nearestNames(name, names);
  if (!better) return "innocent";
  // `list.size()` needs more than another name.
  const isCertain = others.length === 0 && !(isFatal && (better === "length" || better === "size"));
  const { from, to } = warning.place;
  return {
    message: message("trap.noMember", { ...warning.message.values, better }),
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
