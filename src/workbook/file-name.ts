/** At four bytes each, these and the ending fit in a file system's 255. */
const MOST_CHARACTERS = 50;

export const HAND_IN_ENDING = "turtle-maze.json";

export function fileNameFor(student: string): string {
  return `${safeName(student) || "work"} - ${HAND_IN_ENDING}`;
}

/** The text as part of a file's name that every system accepts, and that hides nothing. */
export function safeName(text: string): string {
  const words = text.normalize().replace(/[^\p{L}\p{M}\p{N}'’·_-]+/gu, " ");
  return [...words.replace(/^[ -]+/, "")].slice(0, MOST_CHARACTERS).join("").trim();
}
