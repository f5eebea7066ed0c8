import { StateEffect, StateField, type Range, type Text } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Place } from "../../trace/trace.ts";

/** What a run says about the code. Lines count from 1. */
export interface Annotations {
  current?: number;
  /** The line that made the current call or the one under the pointer, or that the chosen call is at. */
  caller?: number;
  counts?: Map<number, number>;
  problem?: Place;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

export const annotate = StateEffect.define<Annotations>();

export const annotations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes, docChanged, startState, newDoc }) {
    const latest = effects.findLast((effect) => effect.is(annotate));
    if (latest) return decorationsOf(latest.value, newDoc);
    // Code that is pasted over itself starts no run, so nothing would put them back.
    return docChanged && !newDoc.eq(startState.doc) ? decorations.map(changes) : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorationsOf(
  { current, caller, counts, problem }: Annotations,
  doc: Text,
): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  function onLine(line: number | undefined, attributes: Record<string, string>): void {
    if (line && line <= doc.lines)
      ranges.push(Decoration.line({ attributes }).range(doc.line(line).from));
  }

  for (const [line, count] of counts ?? []) onLine(line, { "data-count": `×${shortCount(count)}` });
  if (caller !== current) onLine(caller, { class: "line-caller" });
  onLine(current, { class: "line-current" });
  if (problem && problem.from <= doc.length) {
    onLine(problem.line, { class: "line-problem" });
    const to = Math.min(problem.to, doc.lineAt(problem.from).to);
    if (to > problem.from)
      ranges.push(Decoration.mark({ class: "code-problem" }).range(problem.from, to));
  }
  return Decoration.set(ranges, true);
}

/** There is room for four characters. */
function shortCount(count: number): string {
  return count < 10_000 ? `${count}` : COMPACT.format(count);
}
