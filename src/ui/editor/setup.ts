import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { languageSupport } from "../../languages/editing.ts";
import { highlighter } from "../../languages/highlight.ts";
import type { LanguageId } from "../../languages/list.ts";

export const viewExtensions = (language: LanguageId): Extension => [
  languageSupport(language),
  syntaxHighlighting(highlighter),
  highlightSpecialChars(),
  EditorView.lineWrapping,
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
