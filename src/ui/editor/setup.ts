import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { highlighter } from "../../languages/highlighter.ts";
import { stepOverClosingBrace } from "./closing-brace.ts";

export const showingCode: Extension = [
  typescriptLanguage,
  syntaxHighlighting(highlighter),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  // Tells checkers, which do not count editable text as focusable, that keys can scroll it.
  EditorView.contentAttributes.of({ tabindex: "0" }),
];

export const editingCode: Extension = [
  history(),
  indentOnInput(),
  bracketMatching(),
  stepOverClosingBrace,
  closeBrackets(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
];
