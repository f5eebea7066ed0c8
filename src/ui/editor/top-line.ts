/** On a small laptop, this line and a few more are in sight without scrolling. */
const LAST_EARLY_LINE = 12;
const LINES_OF_CONTEXT = 5;

/** The first line in sight when code opens at a line. Lines count from 1. */
export function topLineFor(line: number): number {
  return line <= LAST_EARLY_LINE ? 1 : line - LINES_OF_CONTEXT;
}
