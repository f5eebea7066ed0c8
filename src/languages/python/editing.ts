import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { Editing } from "../language.ts";
import { indentation } from "./indentation.ts";
import { QUESTIONS } from "./service/questions.ts";

const CLOSED_STRING = /^\w*("""|'''|"(?!"")|'(?!''))(?:\\[^]|[^\\])*\1$/;

function findProse(state: EditorState, position: number): "comment" | "string" | undefined {
  const node = syntaxTree(state).resolveInner(position, -1);
  if (node.name === "Comment") return "comment";
  // What follows the `}` in an f-string is text again.
  if (node.name === "}" && node.parent?.name === "FormatReplacement") return "string";
  if (node.name === "Escape" || node.name === "FormatSpec") return "string";
  if (node.name !== "String" && node.name !== "FormatString") return undefined;
  const isPast = position === node.to && CLOSED_STRING.test(state.sliceDoc(node.from, node.to));
  return isPast ? undefined : "string";
}

export const pythonEditing: Editing = {
  support: [pythonLanguage, indentation],
  findProse,
  service: QUESTIONS,
};
