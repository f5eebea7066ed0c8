import { untracked, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { describeTurtles } from "../../picture/describe/describe.ts";
import type { Trace } from "../../trace/trace.ts";
import { locale, t } from "../common/locale.ts";
import type { Runner } from "../session/runner.ts";
import { useRested } from "../stage/use-rested.ts";

/** Tells a screen reader where the timeline has come to rest. A new run is not announced here. */
export function StepAnnouncer({ runner }: { runner: Runner }): JSX.Element {
  const { player } = runner;
  const moment = useComputed(() =>
    player.direction.value === 0 ? player.position.value : undefined,
  );
  const rested = useRested(moment, undefined);
  const lastTrace = useRef<Trace>(undefined);
  const text = useSignal("");
  useSignalEffect(() => {
    if (!rested.value) return;
    const trace = player.trace.peek();
    const isNewRun = trace !== lastTrace.current && player.isAtEnd.peek();
    text.value = isNewRun ? "" : untracked(() => describeMoment(runner));
    lastTrace.current = trace;
  });
  return (
    <p class="spoken" aria-live="polite" aria-atomic="true">
      {text}
    </p>
  );
}

function describeMoment({ player, shown }: Runner): string {
  const { source, trace } = shown.value;
  const frames = player.frames.value;
  const line = trace.sites[trace.steps[frames.at(-1)?.latest ?? -1]]?.line;
  const place = line
    ? t("ui.atLine", { line, depth: frames.length - 1, code: source.split("\n")[line - 1].trim() })
    : t("ui.atEnd");
  const turtles = describeTurtles(trace, Math.floor(player.position.value.ink), locale.value);
  return [place, ...turtles].join(" ");
}
