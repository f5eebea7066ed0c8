// Other programs choose their own symbols. What each means shows in how often and where it occurs.
import type { Line } from "./lines.ts";
import { chooseNotation, isDigits, type Notation } from "./notation.ts";
import { parseSize } from "./sections.ts";

/** Neither blank, invisible, nor what is left of bytes that were not text. */
const VISIBLE = /^[^\p{C}\p{Z}\p{M}\uFFFD]+$/u;
/** A word among digits is a title, or a spreadsheet's `NaN`, and never a mark. */
const WORD = /\p{L}.|.\p{L}/u;

/** Of two marks, the entrance is the one that comes first here. Those from `E` on name an exit. */
const MARK_ORDER = [/^S$/i, /^(?![EFGX]$)[\p{L}\p{N}]/iu, /^[^EFGX]/i, /^E$/i, /./];
const FIRST_EXIT = 3;

/**
 * Wall is what most lines start and end with. Road is a space or a dot, or else the commonest of
 * the rest. The ends are the one or two symbols that occur once.
 */
export function inferDialect(lines: Line[]): Notation {
  // Numbers in a heading must not make a picture in strange symbols pass for digits.
  const written = lines.filter(({ text }) => text.trim() !== "");
  const notation = chooseNotation(written.slice(written.length >> 1));
  const rows = lines.map(({ text }) => notation.split(text.trim()));
  const [wall, road] = isDigits(notation) ? ["1", "0"] : findWallAndRoad(rows, notation);
  if (!wall) return notation;
  const hasOwnRoad = !isDigits(notation) && road !== " " && road !== ".";
  const spellings = new Map(notation.spellings);
  spellings.delete("#");
  spellings.set(wall, "#");
  if (hasOwnRoad) spellings.set(road, ".");

  // A title has more symbols of its own than a row, which has two marks at most.
  const first = rows.findIndex((row, r) => {
    if (parseSize(lines[r])) return false;
    const others = row.filter((symbol) => symbol !== wall && symbol !== road);
    const hasWord = others.some((symbol) => WORD.test(symbol));
    return others.length <= 2 && others.length < row.length && !hasWord;
  });
  const marks = [...countSymbols(rows.slice(first))]
    .filter(([symbol, count]) => count === 1 && VISIBLE.test(symbol) && !WORD.test(symbol))
    .map(([symbol]) => symbol)
    .filter((symbol) => symbol !== wall && symbol !== road)
    .sort(compareMarks);
  const [entrance, exit] = marks;
  if (marks.length === 1) spellings.set(entrance, rankOf(entrance) < FIRST_EXIT ? "S" : "E");
  if (marks.length === 2 && entrance.toUpperCase() !== exit.toUpperCase())
    spellings.set(entrance, "S").set(exit, "E");
  return { ...notation, spellings, hasOwnRoad };
}

function findWallAndRoad(rows: string[][], { spellings }: Notation): [string | undefined, string] {
  const edges = rows.map((row) => [...row.slice(0, 1), ...row.slice(-1)]);
  const wall = findCommonest(edges, (symbol) => symbol !== "." && VISIBLE.test(symbol));
  const walled = rows.filter((_, r) => wall && edges[r].includes(wall));
  const isStrange = (symbol: string): boolean =>
    symbol !== wall && VISIBLE.test(symbol) && !/[A-Z]/.test(spellings.get(symbol) ?? "");
  const usual = findCommonest(walled, (symbol) => symbol === " " || symbol === ".");
  return [wall, usual ?? findCommonest(walled, isStrange) ?? "."];
}

/** Undefined unless some such symbol is repeated. */
function findCommonest(rows: string[][], fits: (symbol: string) => boolean): string | undefined {
  const repeated = [...countSymbols(rows)].filter(([symbol, count]) => count > 1 && fits(symbol));
  return repeated.sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** In reading order. */
function countSymbols(rows: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) {
    for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  return counts;
}

/** Letters and numbers of one rank go in their own order, and punctuation stays as it was read. */
function compareMarks(a: string, b: string): number {
  const byName = /[\p{L}\p{N}]/u.test(a) ? a.localeCompare(b, "en", { numeric: true }) : 0;
  return rankOf(a) - rankOf(b) || byName;
}

function rankOf(mark: string): number {
  return MARK_ORDER.findIndex((pattern) => pattern.test(mark));
}
