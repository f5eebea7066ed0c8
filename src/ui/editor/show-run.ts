import { diagnosticCount, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { h, render } from "preact";
import type { StackFrame } from "../../trace/calls.ts";
import { createLineCounter } from "../../trace/lines.ts";
import type { Warning } from "../../trace/trace.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { afterPainting } from "../common/frames.ts";
import type { Session } from "../session/session.ts";
import { annotate, type Annotations } from "./annotations.ts";

/** Keeps an editor's annotations in step with the run, until stopped. */
export function showRun(view: EditorView, session: Session): () => void {
  const wanted = followRun(session);
  let shown: Annotations = {};

  function show(annotations: Annotations): void {
    shown = annotations;
    view.dispatch({ effects: [annotate.of(annotations), ...reveal(annotations, view, session)] });
  }

  return effect(() => {
    const latest = wanted.value;
    if (!latest) return;
    if (marksALine(shown) || marksALine(latest)) return show(latest);
    // Only the run counts changed. They are slow to lay out, so the picture goes first.
    let isWanted = true;
    void afterPainting().then(() => isWanted && show(latest));
    return () => void (isWanted = false);
  });
}

function marksALine({ current, caller, problem }: Annotations): boolean {
  return (current ?? caller ?? problem) !== undefined;
}

/** Undefined between an edit and its run, when the old annotations just move with the text. */
function followRun(session: Session): ReadonlySignal<Annotations | undefined> {
  const { draft, runner, inspector, calls, typing } = session;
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
    const pointed = calls.pointed.value;
    const lineOf = (frame?: StackFrame): number | undefined =>
      frame && sites[steps[frame.latest]]?.line;
    return {
      current: lineOf(innermost),
      caller: pointed
        ? sites[steps[pointed.caller]]?.line
        : lineOf(chosen === innermost ? frames.at(-2) : chosen),
      counts: countLines.value(player.step.value),
      problem: player.isAtEnd.value ? problem : undefined,
    };
  });
}

/** Scrolls to the line that a paused run is at, unless the student is working in the editor. */
function reveal(
  { current, caller }: Annotations,
  { state: { doc }, hasFocus }: EditorView,
  { runner: { player }, quiz }: Session,
): StateEffect<unknown>[] {
  // A question pauses in a helper such as `moveTo`, but is about the function that called it.
  const isAsking = quiz?.isWaiting.value;
  const line = isAsking && player.frames.value.length > 2 ? caller : current;
  if (!line || line > doc.lines || player.direction.value !== 0 || hasFocus) return [];
  const where = isAsking ? { y: "center" as const } : { yMargin: 40 };
  return [EditorView.scrollIntoView(doc.line(line).from, where)];
}

/** Puts the cursor at a position, in the middle of the editor. */
export function goTo(view: EditorView, position: number): void {
  const anchor = Math.min(position, view.state.doc.length);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}

export function showWarnings(view: EditorView, session: Session): void {
  const diagnostics = session.warnings.value.map((warning) => diagnosticOf(warning, session));
  if (diagnostics.length + diagnosticCount(view.state) > 0)
    view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** A warning as an underline, with its words and its fix in a tooltip. */
function diagnosticOf({ message, place, fix }: Warning, session: Session): Diagnostic {
  const code = session.draft.code.peek();
  const lineEnd = `${code}\n`.indexOf("\n", place.from);
  return {
    severity: "warning",
    from: place.from,
    to: Math.min(place.to, lineEnd),
    message: say(message),
    renderMessage() {
      const element = document.createElement("span");
      render(h(MessageText, { text: say(message) }), element);
      return element;
    },
    actions: fix && [
      { name: say(fix.label).replaceAll("`", ""), apply: () => session.applyFix(fix) },
    ],
  };
}
