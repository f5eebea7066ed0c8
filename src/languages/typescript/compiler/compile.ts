import { message } from "../../../messages/message.ts";
import { LIMITS } from "../../../trace/limits.ts";
import type { Problem } from "../../../trace/trace.ts";
import { eraseTypes } from "./erase-types.ts";
import { instrument } from "./instrument.ts";
import { normalise } from "./normalise.ts";
import { parse } from "./parse.ts";
import { plan } from "./plan.ts";
import { print } from "./print.ts";
import { HOOK_NAMES, type Program } from "./program.ts";
import { checkSupported } from "./refuse.ts";
import { addSteps } from "./steps.ts";
import { survey } from "./survey.ts";
import { CompileError, START_OF_SOURCE } from "./syntax.ts";
import { expression, joined } from "./template.ts";
import { findTraps, type Advice } from "../warnings/find-traps.ts";
import { isMadeForEachRun, SKETCH_NAMES } from "../warnings/sketch-names.ts";

interface Compilation {
  program: Program;
  advice: Advice[];
}

export type Compiled = Compilation | { problem: Problem; status: "error" | "limit" };

/** Compiles a sketch without running any of it. `watched` sites offer their variables. */
export function compile(source: string, watched?: Set<number>): Compiled {
  if (source.length > LIMITS.sourceLength) {
    const tooLong = message("limit.source", { limit: LIMITS.sourceLength });
    return { status: "limit", problem: { message: tooLong, place: START_OF_SOURCE } };
  }
  try {
    return compileOrThrow(source, watched);
  } catch (error) {
    if (error instanceof CompileError) {
      const { detail, place, fix } = error;
      return { status: "error", problem: { message: detail, place, ...(fix && { fix }) } };
    }
    if (!(error instanceof RangeError)) throw error;
    return {
      status: "limit",
      problem: { message: message("limit.nesting"), place: START_OF_SOURCE },
    };
  }
}

function compileOrThrow(source: string, watched?: Set<number>): Compilation {
  const tree = parse(source);
  checkSupported(tree);
  const { advice, runtimeChecks, inserter: posts, keepsToItself } = findTraps(source, tree);
  eraseTypes(tree);
  normalise(tree);

  const found = survey(tree);
  const planned = plan(found);
  const steps = addSteps(tree, found, watched);
  instrument(tree, { survey: found, plan: planned, steps, posts, reportsResults: !!watched });

  const hooks = HOOK_NAMES.map((name) => expression`${name}: $${name}`);
  const names = [...found.names].filter((name) => SKETCH_NAMES.has(name));
  // Each run has new globals. Read from constants, they do not undo what the engine has compiled.
  const borrowed = names.filter((name) => isMadeForEachRun(name) && !found.valuesByName.has(name));
  // The outer function leaves `this` undefined and the hooks out of `arguments`.
  const whole = expression`(function () { "use strict";
    const { ${joined(borrowed, ", ")} } = globalThis;
    return ($hooks) => {
    const { ${joined(hooks, ", ")} } = $hooks;
    ${tree}
  }; })()`;
  const { sites } = steps;
  const onlyNames = keepsToItself ? names : undefined;
  const program = {
    source,
    sites,
    runtimeChecks,
    onlyNames,
    catches: found.catches,
    ...print(whole, source),
  };
  return { program, advice };
}
