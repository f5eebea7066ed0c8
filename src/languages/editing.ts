// Only the page can load this.
import { Facet, type EditorState, type Extension } from "@codemirror/state";
import type { Editing } from "./language.ts";
import type { LanguageId } from "./list.ts";
import { pythonEditing } from "./python/editing.ts";
import { typescriptEditing } from "./typescript/editing.ts";

export const EDITING: Record<LanguageId, Editing> = {
  typescript: typescriptEditing,
  python: pythonEditing,
};

const languageFacet = Facet.define<LanguageId, LanguageId>({ combine: ([first]) => first });

/** Makes an editor one for this language. */
export function languageSupport(language: LanguageId): Extension {
  return [languageFacet.of(language), EDITING[language].support];
}

export function languageOf(state: EditorState): LanguageId {
  return state.facet(languageFacet);
}

export const findProse: Editing["findProse"] = (state, position) =>
  EDITING[languageOf(state)].findProse(state, position);
