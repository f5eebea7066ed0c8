import { deleteCharBackward, insertNewlineAndIndent, toggleComment } from "@codemirror/commands";
import { ensureSyntaxTree, indentOnInput } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { pythonEditing } from "../../src/languages/python/editing.ts";

const KEYS = { "\n": insertNewlineAndIndent, "⌫": deleteCharBackward, "⌘": toggleComment };

/** The cursor is at `|`, or else at the end. */
function stateOf(code) {
  const doc = code.replace("|", "");
  const anchor = code.includes("|") ? code.indexOf("|") : doc.length;
  const extensions = [pythonEditing.support, indentOnInput()];
  return parsed(EditorState.create({ doc, selection: { anchor }, extensions }));
}

/** A state parses only for so long, which on a busy computer may not be to the end. */
function parsed(state) {
  ensureSyntaxTree(state, state.doc.length, Infinity);
  return state.update().state;
}

function type(code, keys) {
  let state = stateOf(code);
  const dispatch = (transaction) => (state = parsed(transaction.state));
  for (const key of keys) {
    if (KEYS[key]) KEYS[key]({ state, dispatch });
    else dispatch(state.update(state.replaceSelection(key), { userEvent: "input.type" }));
  }
  return state.doc.toString();
}

test.each([
  ["a colon opens a block", "", "if a:\nb\nc", "if a:\n    b\n    c"],
  ["a comment may follow the colon", "", "if a:  # why\nb", "if a:  # why\n    b"],
  ["a colon in a comment or a string opens none", "", '# a:\nb = "#:"\nc', '# a:\nb = "#:"\nc'],
  ["a header may have two lines", "if (a and\n        b):", "\nc", "if (a and\n        b):\n    c"],
  ["brackets line up", "f(a,|b)", "\n", "f(a,\n  b)"],
  ["Backspace goes back a level", "", "if a:\nif b:\nc\n⌫d", "if a:\n    if b:\n        c\n    d"],
  [
    "return ends a block",
    "",
    "def f():\nif a:\nreturn\nb",
    "def f():\n    if a:\n        return\n    b",
  ],
  ["a name is not a keyword", "", "if a:\npassed = 1\nb", "if a:\n    passed = 1\n    b"],
  [
    "else and elif go back",
    "",
    "if a:\nb\nelif c:\nd\nelse:\ne",
    "if a:\n    b\nelif c:\n    d\nelse:\n    e",
  ],
  [
    "a bare except goes back",
    "",
    "try:\na\nexcept:\nb\nfinally:",
    "try:\n    a\nexcept:\n    b\nfinally:",
  ],
  [
    "else joins the nearest if",
    "if a:\n    if b:\n        c",
    "\nelse:",
    "if a:\n    if b:\n        c\n    else:",
  ],
  [
    "else stays where it was put",
    "if a:\n    if b:\n        c",
    "\n⌫⌫else:",
    "if a:\n    if b:\n        c\nelse:",
  ],
  [
    "else follows a return",
    "if a:\n    if b:\n        return",
    "\nelse:",
    "if a:\n    if b:\n        return\n    else:",
  ],
  [
    "a second else goes further",
    "if a:\n    if b: c\n    else:\n        d",
    "\nelse:",
    "if a:\n    if b: c\n    else:\n        d\nelse:",
  ],
  [
    "elif passes a loop",
    "if a:\n    for b in c:\n        d",
    "\nelif e",
    "if a:\n    for b in c:\n        d\nelif e",
  ],
  [
    "case goes back",
    "",
    "match a:\ncase 1:\nb\ncase 2:",
    "match a:\n    case 1:\n        b\n    case 2:",
  ],
  [
    "pasted tabs go on as tabs",
    "if a:\n\tb",
    "\nif c:\nd\nelse:",
    "if a:\n\tb\n\tif c:\n\t\td\n\telse:",
  ],
  ["so do two spaces", "if a:\n  b", "\nif c:\nd\n⌫e", "if a:\n  b\n  if c:\n    d\n  e"],
  ["and any other depth", "if a:\n   b", "\nc", "if a:\n   b\n   c"],
  ["Enter before a line only moves it down", "if a:\n    b\n|c", "\n", "if a:\n    b\n\nc"],
  ["a long string keeps its lines", 'a = """b:', "\nelse:", 'a = """b:\nelse:'],
  ["a line becomes a comment", "if a:\n    b", "⌘", "if a:\n    # b"],
])("%s", (_name, code, keys, result) => {
  expect(type(code, keys)).toBe(result);
});

test.each([
  ["a # b|", "comment"],
  ['"a|b"', "string"],
  ['"a|', "string"],
  ['"a\\"|', "string"],
  ['"""a"|', "string"],
  ['"""a\nb|\n"""', "string"],
  ['f"a{b}|"', "string"],
  ['f"a{b|}"', undefined],
  ['f"a{b}"|', undefined],
  ['""|', undefined],
  ["'#'|", undefined],
  ["a|", undefined],
])("the prose at %j is %s", (code, prose) => {
  const state = stateOf(code);
  expect(pythonEditing.findProse(state, state.selection.main.head)).toBe(prose);
});
