import type { Questions } from "../../language.ts";
import { describeSuggestion, findSuggestions } from "./completions.ts";
import { findHint } from "./hint.ts";
import { findHover } from "./hover.ts";
import { findTypeWarnings } from "./warnings.ts";

export const QUESTIONS: Questions = {
  findSuggestions,
  describeSuggestion,
  findHover,
  findHint,
  findTypeWarnings,
};
