// Only the page can load this.
import { Compartment, Facet, type EditorState, type Extension } from "@codemirror/state";
import { ViewPlugin } from "@codemirror/view";
import type { Editing } from "./language.ts";
import type { LanguageId } from "./list.ts";
import { typescriptEditing } from "./typescript/editing.ts";

/** A function stands for editor support that has yet to be downloaded. */
const editings: Record<LanguageId, Editing | (() => Promise<Editing>)> = {
  typescript: typescriptEditing,
  python: async () => (await import("./python/editing.ts")).pythonEditing,
};

function loadedEditing(language: LanguageId): Editing | undefined {
  const editing = editings[language];
  return typeof editing === "function" ? undefined : editing;
}

/** Gives nothing if the download fails. The code can then still be edited, as plain text. */
export async function loadEditing(language: LanguageId): Promise<Editing | undefined> {
  const editing = editings[language];
  if (typeof editing === "function") editings[language] = await editing().catch(() => editing);
  return loadedEditing(language);
}

const languageFacet = Facet.define<LanguageId, LanguageId>({ combine: ([first]) => first });

/** Makes an editor one for this language, as soon as the support for it has arrived. */
export function languageSupport(language: LanguageId): Extension {
  return [languageFacet.of(language), loadedEditing(language)?.support ?? lateSupport(language)];
}

function lateSupport(language: LanguageId): Extension {
  const slot = new Compartment();
  const loader = ViewPlugin.define((view) => {
    let isWanted = true;
    void loadEditing(language).then((editing) => {
      if (editing && isWanted) view.dispatch({ effects: slot.reconfigure(editing.support) });
    });
    return { destroy: () => (isWanted = false) };
  });
  return slot.of(loader);
}

export function languageOf(state: EditorState): LanguageId {
  return state.facet(languageFacet);
}

export const findProse: Editing["findProse"] = (state, position) =>
  loadedEditing(languageOf(state))?.findProse(state, position);
