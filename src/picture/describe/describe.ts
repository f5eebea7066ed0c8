import { formatCell } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { factsOfRoads } from "../../maze/square-facts.ts";
import { squaresOf } from "../../maze/squares.ts";
import type { Locale } from "../../messages/text.ts";
import { hasLength } from "../../trace/difference.ts";
import { segmentsOf } from "../../trace/ink.ts";
import { Mark, type Scenery, type Trace } from "../../trace/trace.ts";
import { turtlesAt } from "../../trace/turtles.ts";
import { describeFigures } from "./figures.ts";
import { describeLinks, readLinks } from "./passages.ts";
import { describeSquares } from "./squares.ts";
import { describeStrokes } from "./strokes.ts";
import { rounded, Words } from "./words.ts";

/** Beyond these, a picture is only counted, so that describing it never holds up the page. */
const MOST_CELLS = 101 * 101;
const MOST_MARKS = 8000;
const WAYS_BY_HEADING = ["R", "U", "L", "D"] as const;

/** The picture after `count` marks, as sentences. It says nothing of what comes later. */
export function describeTrace(trace: Trace, count: number, locale: Locale): string[] {
  const words = new Words(locale, trace.board);
  const describeAll = isDetailed(trace, count) ? describeInk : countInk;
  const ink = describeAll(trace, count, words);
  const isBlank = ink.length === 0 && !trace.given && !trace.maze;
  return [
    ...describeScenery(trace, locale),
    ...(isBlank ? [words.say("describe.nothing")] : ink),
    ...describeTurtles(trace, count, locale),
  ];
}

export function isDetailed({ board }: Scenery, count = 0): boolean {
  return count <= MOST_MARKS && (!board || board.rows * board.cols <= MOST_CELLS);
}

export function describeScenery(scenery: Scenery, locale: Locale): string[] {
  const { board, given, maze, markers, hasSquares } = scenery;
  if (!board) return [];
  const words = new Words(locale, board);
  const { rows, cols } = board;
  const kind = hasSquares || maze ? "describe.squareBoard" : "describe.board";
  const sentences = [words.say(kind, { rows, cols })];

  const squares = isDetailed(scenery) && (given ? squaresOf({ rows, cols, open: given }) : maze);
  if (squares) {
    // `squaresOf` adds two doors, which a given maze does not show.
    const doors = given ? [squares.entrance, squares.exit] : [];
    for (const door of doors) squares.road[indexOf(squares, door)] = 0;
    const ends = given ? [] : markers.map(({ cell }) => cell);
    sentences.push(words.say("describe.maze", { ...factsOfRoads(squares, ends) }));
  }
  const list = words.list(markers, ({ name, cell }) => `${name} ${formatCell(cell)}`);
  return markers.length > 0 ? [...sentences, words.say("describe.markers", { list })] : sentences;
}

export function describeTurtles(trace: Trace, count: number, locale: Locale): string[] {
  const words = new Words(locale, trace.board);
  const turtles = turtlesAt(trace, count).filter(({ pen }) => pen.visible);
  if (turtles.length === 0) return [];
  const list = words.list(turtles, ({ pose: { x, y, heading } }) => {
    const degrees = rounded((heading + 360) % 360) % 360;
    const way = WAYS_BY_HEADING[degrees / 90];
    const place = words.place([x, y]);
    return way
      ? words.say("describe.facing", { place, way: words.say(`describe.way.${way}`) })
      : words.say("describe.heading", { place, degrees });
  });
  return [words.say(turtles.length > 1 ? "describe.turtles" : "describe.turtle", { list })];
}

function describeInk(trace: Trace, count: number, words: Words): string[] {
  const segments = segmentsOf(trace, count).filter(hasLength);
  const figures = describeFigures(trace, count, words);
  if (!trace.board) return [...describeStrokes(segments, words), ...figures];

  const { links, strays } = readLinks(trace.board, segments);
  return [
    ...(trace.hasSquares ? describeSquares(trace, count, words) : []),
    ...describeLinks(trace, links, words),
    ...(strays.length > 0 ? [words.say("describe.strays")] : []),
    ...describeStrokes(strays, words),
    ...figures,
  ];
}

function countInk({ marks }: Trace, count: number, words: Words): string[] {
  let [lines, squares] = [0, 0];
  for (let i = 0; i < count; i++) {
    if (marks.kind[i] === Mark.Line) lines++;
    else if (marks.kind[i] === Mark.Paint) squares++;
  }
  return [words.say("describe.tooLarge", { lines, squares })];
}
