import { message } from "../../../messages/message.ts";
import type { Prepared } from "../../language.ts";
import { detectMistakes } from "../warnings/detect.ts";
import { withStaticWarnings } from "../warnings/report.ts";
import { API_NAMES } from "../warnings/sketch-names.ts";
import { eraseTypes } from "./erase-types.ts";
import { instrument } from "./instrument.ts";
import { normalise } from "./normalise.ts";
import { checkSupported, parse } from "./parse.ts";
import { plan } from "./plan.ts";
import { print } from "./print.ts";
import { HOOK_NAMES, type CompiledProgram } from "./program.ts";
import { addSteps } from "./steps.ts";
import { survey } from "./survey.ts";
import { CompileError, START_OF_SOURCE } from "./syntax.ts";
import { expression, joined } from "./template.ts";

/** Compiles a sketch without running any of it. `watched` sites offer their variables. */
export function compile(source: string, watched?: Set<number>): Prepared {
  try {
    return compileOrThrow(source, watched);
  } catch (error) {
    if (error instanceof CompileError) {
      const { detail, place, fix, language } = error;
      return {
        status: "error",
        problem: { message: detail, place, ...(fix && { fix }), ...(language && { language }) },
      };
    }
    if (!(error instanceof RangeError)) throw error;
    return {
      status: "limit",
      problem: { message: message("limit.nesting"), place: START_OF_SOURCE },
    };
  }
}

function compileOrThrow(source: string, watched?: Set<number>): Prepared {
  const tree = parse(source);
  checkSupported(tree);
  const { staticWarnings, runtimeChecks, inserter, onlyCallsBuiltins } = detectMistakes(
    source,
    tree,
  );
  eraseTypes(tree);
  normalise(tree);

  const found = survey(tree);
  const planned = plan(found);
  const steps = addSteps(tree, found, watched);
  instrument(tree, { survey: found, plan: planned, steps, inserter, watched });

  const hooks = HOOK_NAMES.map((name) => expression`${name}: $${name}`);
  const names = [...found.names].filter((name) => API_NAMES.has(name));
  // The sketch's own declarations stand inside ours, and so win. The outer function leaves `this`
  // undefined and `arguments` empty.
  const whole = expression`(function () { "use strict"; return ($names) => {
    const { ${joined(names, ", ")} } = $names;
    return ($hooks) => {
    const { ${joined(hooks, ", ")} } = $hooks;
    ${tree}
  }; }; })()`;
  const program: CompiledProgram = {
    language: "typescript",
    ...{ source, names, runtimeChecks },
    sites: steps.sites,
    usesGlobalObject: found.names.has("globalThis") || found.names.has("Function"),
    onlyCallsBuiltins,
    catches: found.catches,
    ...print(whole, source),
  };
  return { program, explain: (trace) => withStaticWarnings(trace, staticWarnings) };
}
