import { computed, type ReadonlySignal } from "@preact/signals";
import type { StackFrame } from "../../trace/calls.ts";
import { createLineCounter } from "../../trace/lines.ts";
import type { Session } from "../session/session.ts";
import type { Annotations } from "./annotations.ts";

/** Undefined between an edit and its run, when the old annotations just move with the text. */
export function followRun(session: Session): ReadonlySignal<Annotations | undefined> {
  const { draft, runner, inspector, typing } = session;
  const { player } = runner;
  const countLines = computed(() => createLineCounter(player.trace.value));

  return computed(() => {
    const latest = runner.latest.value;
    if (latest?.source !== draft.code.value) {
      const wouldComplain = typing.line.value !== undefined && latest?.trace.problem;
      return runner.runsAsTyped.value && !wouldComplain ? undefined : {};
    }
    const problem = latest.trace.problem?.place;
    if (!session.isCurrent) return { problem };

    const { sites, steps } = player.trace.value;
    const frames = player.frames.value;
    const [innermost, chosen] = [frames.at(-1), inspector.selected.value];
    const lineOf = (frame?: StackFrame): number | undefined =>
      frame && sites[steps[frame.latest]]?.line;
    return {
      current: lineOf(innermost),
      caller: lineOf(chosen === innermost ? frames.at(-2) : chosen),
      counts: countLines.value(player.step.value),
      problem: player.isAtEnd.value ? problem : undefined,
    };
  });
}
