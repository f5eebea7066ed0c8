import { computed, type ReadonlySignal } from "@preact/signals";
import type { Warning } from "../../trace/trace.ts";
import type { TypeWarnings } from "../help/type-warnings.ts";
import type { Checker } from "./checker.ts";
import type { Draft } from "./draft.ts";
import type { Runner } from "./runner.ts";
import type { Typing } from "./typing.ts";

interface Sources {
  draft: Draft;
  runner: Runner;
  checker?: Checker;
  typing: Typing;
}

/** The warnings about the code as it stands, in order, but none about the line being typed. */
export function warningsFor(
  { draft, runner, checker, typing }: Sources,
  types: TypeWarnings["warnings"],
): ReadonlySignal<Warning[]> {
  return computed(() => {
    const code = draft.code.value;
    const latest = runner.latest.value;
    if (latest?.source !== code) return [];
    const { warnings, problem, steps } = latest.trace;

    // The check's case may have stepped in a trap that the student's own inputs miss.
    const verdict = checker?.result.value;
    const fromCheck = (verdict?.source === code && verdict.picture?.warnings) || [];
    const fromTypes = steps.length > 0 && types.value.source === code ? types.value.list : [];

    const all = [...warnings];
    const isNews = ({ place: { line } }: Warning): boolean =>
      line !== problem?.place?.line && !all.some(({ place }) => place.line === line);
    for (const warning of [...fromCheck, ...fromTypes]) if (isNews(warning)) all.push(warning);
    return all
      .filter(({ place }) => place.line !== typing.line.value)
      .sort((a, b) => a.place.from - b.place.from);
  });
}
