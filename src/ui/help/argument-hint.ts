import { Prec, StateEffect, StateField, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import { findProse, languageOf } from "../../languages/editing.ts";
import type { Hint } from "../../languages/language.ts";
import { phrase } from "../common/say.tsx";
import { languageServiceFor } from "../session/language-service.ts";
import { mountCard } from "./card-view.tsx";

/** A hint is wanted from a typed `(` or `,` until the cursor is outside every call. */
interface HintState {
  isWanted: boolean;
  tooltip?: Tooltip;
}

const CLOSED: HintState = { isWanted: false };

const setHintState = StateEffect.define<HintState>();

const hintField = StateField.define<HintState>({
  create: () => CLOSED,
  update(old, transaction) {
    for (const effect of transaction.effects) if (effect.is(setHintState)) return effect.value;
    if (transaction.isUserEvent("select.pointer")) return CLOSED;
    if (!transaction.docChanged) return old;
    const tooltip = old.tooltip && {
      ...old.tooltip,
      pos: transaction.changes.mapPos(old.tooltip.pos),
    };
    return { isWanted: old.isWanted || startsArgument(transaction), tooltip };
  },
  provide: (field) => showTooltip.from(field, ({ tooltip }) => tooltip ?? null),
});

export const argumentHint: Extension = [
  hintField,
  EditorView.updateListener.of(({ view, state, docChanged, selectionSet }) => {
    if (state.field(hintField).isWanted && (docChanged || selectionSet)) void refresh(view);
  }),
  Prec.highest(
    EditorView.domEventObservers({
      keydown({ key }, view) {
        if (key === "Escape") close(view);
      },
      compositionstart: (_event, view) => close(view),
      blur: (_event, view) => close(view),
    }),
  ),
];

function startsArgument(transaction: Transaction): boolean {
  if (!transaction.isUserEvent("input.type") || transaction.isUserEvent("input.type.compose"))
    return false;
  // The new state cannot be read while it is being made.
  const { startState, newDoc, newSelection } = transaction;
  const { head } = newSelection.main;
  const typed = newDoc.sliceString(head - 1, head);
  return /^[(,]$/.test(typed) && !findProse(startState, startState.selection.main.head);
}

function close(view: EditorView): void {
  if (view.state.field(hintField).isWanted) view.dispatch({ effects: setHintState.of(CLOSED) });
}

async function refresh(view: EditorView): Promise<void> {
  const { doc, selection } = view.state;
  const hint = await languageServiceFor(languageOf(view.state)).ask(
    "findHint",
    doc.toString(),
    selection.main.head,
  );
  const { state } = view;
  const isCurrent = state.doc === doc && state.selection === selection;
  if (!isCurrent || !state.field(hintField).isWanted) return;
  if (!hint || findProse(state, selection.main.head) === "comment") return close(view);
  // On the cursor's line, so that in a call of several lines it never covers what is being typed.
  const pos = Math.max(hint.from, doc.lineAt(selection.main.head).from);
  view.dispatch({ effects: setHintState.of({ isWanted: true, tooltip: tooltipOf(hint, pos) }) });
}

/** Below the line, since the code above it is what the student needs to read. */
function tooltipOf(hint: Hint, pos: number): Tooltip {
  return {
    pos,
    create({ state }) {
      const mounted = mountCard({ ...hint, language: languageOf(state) });
      Object.assign(mounted.dom, {
        className: "argument-hint",
        role: "tooltip",
        ariaLabel: phrase("help.argumentHint"),
      });
      return mounted;
    },
  };
}
