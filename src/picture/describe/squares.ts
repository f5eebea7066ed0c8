import { formatCell } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { cellAt, factsOfRoads } from "../../maze/square-facts.ts";
import { squaresAt } from "../../trace/squares.ts";
import type { Trace } from "../../trace/trace.ts";
import { describePath, findPath, patchesOf, roadsOf } from "./patch.ts";
import { MOST_LISTED, type Words } from "./words.ts";

/** The paint that shows, the squares that wait in `showList`, and the fog. */
export function describeSquares(trace: Trace, count: number, words: Words): string[] {
  const { pens, markers } = trace;
  const board = trace.board!;
  const { paint, isFogged, isWaiting } = squaresAt(trace, count);
  // With the markers first, a path that begins at the entrance is told from there.
  const ends = markers.map(({ cell }) => cell);
  const all = [...new Set([...ends.map((cell) => indexOf(board, cell)), ...paint.keys()])];
  const listOf = (squares: number[]): string =>
    words.list(squares, (square) => formatCell(cellAt(board, square)));

  const colored = all
    .filter((square) => paint[square] && !isFogged[square])
    .map((square): [number, string] => [square, pens[paint[square] - 1].color]);
  const sentences = patchesOf(colored, words).map(({ color, squares }) => {
    const roads = roadsOf(board, squares);
    const path = findPath(roads, squares);
    if (path) return describePath(path, color, words);
    return squares.length <= MOST_LISTED
      ? words.say("describe.fewSquares", { color, list: listOf(squares) })
      : words.say("describe.squares", { color, ...factsOfRoads(roads, ends) });
  });

  const waiting = all.filter((square) => isWaiting[square]);
  if (waiting.length > 0)
    sentences.push(words.say("describe.waiting", { count: waiting.length, list: listOf(waiting) }));
  const fogged = all.filter((square) => isFogged[square]).length;
  if (fogged > 0) sentences.push(words.say("describe.fog", { count: fogged, total: all.length }));
  return sentences;
}
