import { describeSuggestion, findSuggestions } from "./completions.ts";
import { findHint } from "./hint.ts";
import { findHover } from "./hover.ts";
import { findTypeWarnings } from "./warnings.ts";

/** All that the editor can ask about a sketch. Arguments and answers are plain data. */
export const QUESTIONS = {
  findSuggestions,
  describeSuggestion,
  findHover,
  findHint,
  findTypeWarnings,
};

export type Questions = typeof QUESTIONS;
