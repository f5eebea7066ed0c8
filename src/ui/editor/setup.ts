import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { RangeSetBuilder, type Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { languageSupport } from "../../languages/editing.ts";
import { highlighter } from "../../languages/highlight.ts";
import type { LanguageId } from "../../languages/list.ts";

const MOST_HANGING_SPACES = 18;

/** A wrapped line goes on under its own start, or it would seem to have left its block. */
const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const lines = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(at);
    const spaces = Math.min(text.search(/[^ ]|$/), MOST_HANGING_SPACES);
    if (spaces > 0)
      lines.add(from, from, Decoration.line({ attributes: { style: `--hanging: ${spaces}ch` } }));
    at = to + 1;
  }
  return lines.finish();
});

export const viewExtensions = (language: LanguageId): Extension => [
  languageSupport(language),
  syntaxHighlighting(highlighter),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  hangingIndent,
  // Accessibility checkers do not count editable text as focusable, and so as scrollable by key.
  EditorView.contentAttributes.of({ tabindex: "0" }),
];

export const editExtensions: Extension = [
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
];
