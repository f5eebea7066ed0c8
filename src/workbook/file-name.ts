/** At four bytes each, these and the ending fit in a file system's 255. */
const MOST_CHARACTERS = 50;

/** A name for a student's hand-in file that every system accepts, and that hides nothing. */
export function fileNameFor(student: string): string {
  const words = student.normalize().replace(/[^\p{L}\p{M}\p{N}'’·_-]+/gu, " ");
  const name = [...words.replace(/^[ -]+/, "")].slice(0, MOST_CHARACTERS).join("").trim();
  return `${name || "work"} - turtle-maze.json`;
}
