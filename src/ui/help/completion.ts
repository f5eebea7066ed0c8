import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionKeymap,
  currentCompletions,
  selectedCompletionIndex,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { Prec, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { findProse, languageOf } from "../../languages/editing.ts";
import type { Origin } from "../../languages/language.ts";
import { phrase } from "../common/say.tsx";
import { languageServiceFor } from "../session/language-service.ts";
import { mountCard } from "./card-view.tsx";

const WORDS = /[\p{ID_Continue}$]+/gu;
const LAST_WORD = /[\p{ID_Continue}$]*$/u;
const WHOLE_WORD = /^[\p{ID_Continue}$]+$/u;
/** Not the point of `1.5`, nor the last of `...`. */
const MEMBER_DOT = /(?<!\.|(?<![\p{ID_Continue}$])\d+)\.$/u;

const BOOSTS: Record<Origin, number> = {
  own: 60,
  keyword: 30,
  reference: 30,
  alias: 0,
  standard: -60,
};

export const completion: Extension = [
  autocompletion({ override: [suggest], filterStrict: true, icons: false, defaultKeymap: false }),
  Prec.highest(
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "Enter", run: (view) => !isWordFinished(view.state) && acceptCompletion(view) },
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
    ]),
  ),
  EditorView.domEventObservers({ compositionstart: (_event, view) => void closeCompletion(view) }),
];

async function suggest({
  state,
  pos,
  explicit,
  view,
}: CompletionContext): Promise<CompletionResult | null> {
  const { before, word } = wordBefore(state, pos);
  const isInvited = explicit || (word ? !/^\d/.test(word) : MEMBER_DOT.test(before));
  if (!isInvited || state.readOnly || view?.compositionStarted || findProse(state, pos))
    return null;

  const source = state.doc.toString();
  const language = languageOf(state);
  const help = languageServiceFor(language);
  const suggestions = await help.ask("findSuggestions", source, pos);
  if (!suggestions || view?.compositionStarted) return null;
  const options = suggestions.map(({ name, origin }): Completion => ({
    label: name,
    boost: BOOSTS[origin],
    detail: origin === "own" ? phrase("help.own") : undefined,
    async info() {
      const card = await help.ask("describeSuggestion", source, pos, name);
      return card ? mountCard({ card, language }) : null;
    },
  }));
  return { from: pos - word.length, options, validFor: WHOLE_WORD };
}

function wordBefore(state: EditorState, position: number): { before: string; word: string } {
  const before = state.sliceDoc(
    Math.max(state.doc.lineAt(position).from, position - 100),
    position,
  );
  return { before, word: LAST_WORD.exec(before)![0] };
}

/** Whether Enter means a new line: the word is a name as it stands, and no other was chosen. */
function isWordFinished(state: EditorState): boolean {
  if (selectedCompletionIndex(state) !== 0) return false;
  const { word } = wordBefore(state, state.selection.main.head);
  // A field that an object gains later is not on offer, but it is elsewhere in the sketch.
  const uses =
    state.doc
      .toString()
      .match(WORDS)
      ?.filter((each) => each === word) ?? [];
  return uses.length > 1 || currentCompletions(state).some(({ label }) => label === word);
}
