import { StudentError } from "../../messages/message.ts";
import { MAX_SIDE } from "../squares.ts";

// Roomy enough for the largest maze in the longest spelling, a title and blank lines.
const MAX_LINES = 2 * MAX_SIDE;
const MAX_LINE_LENGTH = 26 * MAX_SIDE;
const MAX_FILE_BYTES = MAX_SIDE * MAX_LINE_LENGTH;

/** Refuses a file that could not be a maze in any spelling, without reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const megabytes = Math.round(bytes / 1e6);
  throw new StudentError("maze.fileTooLarge", { megabytes, limit: MAX_SIDE });
}

export interface Line {
  /** Counts from 1, as an editor does. */
  number: number;
  text: string;
}

/** Splits a file into lines, refusing a huge one before any work is spent on it. */
export function splitLines(file: string): Line[] {
  // Python's csv module ends lines with \r\r\n on Windows.
  const texts = file.replace(/^\uFEFF/, "").split(/\r{0,2}\n|\r/, MAX_LINES + 1);
  if (texts.length > MAX_LINES) throw tooLarge(texts.length);
  return texts.map((text, i) => {
    if (text.length > MAX_LINE_LENGTH) throw tooLarge(i + 1);
    // A maze copied from a chat or a README brings its code fence along.
    if (text.startsWith("```")) return { number: i + 1, text: "" };
    // Web pages paste no-break spaces, and Chinese keyboards type full-width characters.
    return { number: i + 1, text: text.normalize("NFKC") };
  });
}

export function tooLarge(line: number): StudentError {
  return new StudentError("maze.tooLarge", { line, limit: MAX_SIDE });
}
