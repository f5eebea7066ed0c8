import { readMistakes } from "../../src/course/mistakes.ts";

/** The code of one of an exercise's known mistakes. */
export function mistakeIn(folder, name) {
  return readMistakes(folder).find((mistake) => mistake.name === name).code;
}
