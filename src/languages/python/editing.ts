import { indentUnit } from "@codemirror/language";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Editing } from "../language.ts";

export const pythonEditing: Editing = {
  support: [pythonLanguage, indentUnit.of("    ")],
  findProse: () => undefined,
  startService() {
    throw new Error("Python has no language service yet.");
  },
};
