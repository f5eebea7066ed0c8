import type { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import { afterNextFrame } from "../common/next-frame.ts";
import type { Session } from "../session/session.ts";
import { annotate, type Annotations } from "./annotations.ts";
import { followRun } from "./follow-run.ts";
import { reveal } from "./reveal.ts";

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
    // Only the counts differ. They take as long to lay out as a small maze does to paint.
    let isWanted = true;
    void afterNextFrame().then(() => isWanted && show(latest));
    return () => void (isWanted = false);
  });
}

function marksALine({ current, caller, problem }: Annotations): boolean {
  return (current ?? caller ?? problem) !== undefined;
}
