import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { LanguageId } from "../../languages/list.ts";
import type { Warning } from "../../trace/trace.ts";
import type { Checker } from "./checker.ts";
import type { Draft } from "./draft.ts";
import { helpFor } from "./language-service.ts";
import type { Runner } from "./runner.ts";
import type { Typing } from "./typing.ts";

/** Longer than the runner's pause, so that the picture comes first. */
const PAUSE_MILLISECONDS = 400;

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

export interface TypeWarnings {
  /** `source` is the code that they were found in, which may lag behind the editor's. */
  warnings: ReadonlySignal<{ source: string; list: Warning[] }>;
  dispose(): void;
}

/** Type-checks the code as it changes. The list stays empty until the editor starts the service. */
export function followTypeWarnings(
  language: LanguageId,
  code: ReadonlySignal<string>,
): TypeWarnings {
  const warnings = signal({ source: "", list: [] as Warning[] });
  const dispose = effect(() => {
    const source = code.value;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const list = await helpFor(language).ask("findTypeWarnings", source);
      if (list && isWanted) warnings.value = { source, list };
    }, PAUSE_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
  return { warnings, dispose };
}
