import { effect, signal, type ReadonlySignal } from "@preact/signals";
import type { LanguageId } from "../../languages/list.ts";
import type { Warning } from "../../trace/trace.ts";
import { helpFor } from "./service.ts";

/** Longer than the runner's pause, so that the picture comes first. */
const PAUSE_MILLISECONDS = 400;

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
