import type { Board } from "../../maze/board.ts";
import { formatCell } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { factsOfRoads } from "../../maze/square-facts.ts";
import { squaresOf } from "../../maze/squares.ts";
import type { Locale } from "../../messages/text.ts";
import { hasLength, type Difference } from "../../trace/difference.ts";
import { backgroundAt, finalMarks, segmentsOf } from "../../trace/ink.ts";
import { Mark, type Drawing, type Scenery, type Trace } from "../../trace/trace.ts";
import { turtlesAt } from "../../trace/turtles.ts";
import { describeLinks, readLinks } from "./passages.ts";
import { Phrases, rounded } from "./phrases.ts";
import { describeSquares } from "./squares.ts";
import { describeStrokes } from "./strokes.ts";

/** Beyond these, a picture is only counted, so that describing it never holds up the page. */
const MOST_CELLS = 101 * 101;
const MOST_MARKS = 8000;
const WAYS_BY_HEADING = ["R", "U", "L", "D"] as const;

/** The picture after `count` marks, as sentences. It says nothing of what comes later. */
export function describeTrace(trace: Trace, count: number, locale: Locale): string[] {
  const phrases = new Phrases(locale, trace.board);
  const describeAll = isDetailed(trace, count) ? describeInk : countInk;
  const ink = describeAll(trace, count, phrases);
  const isBlank = ink.length === 0 && !trace.given && !trace.maze;
  return [
    ...describeScenery(trace, locale),
    ...(isBlank ? [phrases.say("describe.nothing")] : ink),
    ...describeTurtles(trace, count, locale),
  ];
}

export function isDetailed({ board }: Scenery, count = 0): boolean {
  return count <= MOST_MARKS && (!board || board.rows * board.cols <= MOST_CELLS);
}

export function describeScenery(scenery: Scenery, locale: Locale): string[] {
  const { board, given, maze, markers, hasSquares } = scenery;
  if (!board) return [];
  const phrases = new Phrases(locale, board);
  const { rows, cols } = board;
  const kind = hasSquares || maze ? "describe.squareBoard" : "describe.board";
  const sentences = [phrases.say(kind, { rows, cols })];

  const squares = isDetailed(scenery) && (given ? squaresOf({ rows, cols, open: given }) : maze);
  if (squares) {
    // `squaresOf` adds two doors, which a given maze does not show.
    const doors = given ? [squares.entrance, squares.exit] : [];
    for (const door of doors) squares.road[indexOf(squares, door)] = 0;
    const ends = given ? [] : markers.map(({ cell }) => cell);
    sentences.push(phrases.say("describe.maze", { ...factsOfRoads(squares, ends) }));
  }
  const list = phrases.list(markers, ({ name, cell }) => `${name} ${formatCell(cell)}`);
  return markers.length > 0 ? [...sentences, phrases.say("describe.markers", { list })] : sentences;
}

export function describeTurtles(trace: Trace, count: number, locale: Locale): string[] {
  const phrases = new Phrases(locale, trace.board);
  const turtles = turtlesAt(trace, count).filter(({ pen }) => pen.visible);
  if (turtles.length === 0) return [];
  const list = phrases.list(turtles, ({ pose: { x, y, heading } }) => {
    const degrees = rounded((heading + 360) % 360) % 360;
    const way = WAYS_BY_HEADING[degrees / 90];
    const place = phrases.place([x, y]);
    return way
      ? phrases.say("describe.facing", { place, way: phrases.say(`describe.way.${way}`) })
      : phrases.say("describe.heading", { place, degrees });
  });
  return [phrases.say(turtles.length > 1 ? "describe.turtles" : "describe.turtle", { list })];
}

function describeInk(trace: Trace, count: number, phrases: Phrases): string[] {
  const segments = segmentsOf(trace, count).filter(hasLength);
  const figures = describeFigures(trace, count, phrases);
  if (!trace.board) return [...describeStrokes(segments, phrases), ...figures];

  const { links, strays } = readLinks(trace.board, segments);
  return [
    ...(trace.hasSquares ? describeSquares(trace, count, phrases) : []),
    ...describeLinks(trace, links, phrases),
    ...(strays.length > 0 ? [phrases.say("describe.strays")] : []),
    ...describeStrokes(strays, phrases),
    ...figures,
  ];
}

function countInk({ marks }: Trace, count: number, phrases: Phrases): string[] {
  let [lines, squares] = [0, 0];
  for (let i = 0; i < count; i++) {
    if (marks.kind[i] === Mark.Line) lines++;
    else if (marks.kind[i] === Mark.Paint) squares++;
  }
  return [phrases.say("describe.tooLarge", { lines, squares })];
}

const LONGEST_TEXT = 80;

/** Everything that turtles leave other than lines. */
function describeFigures(drawing: Drawing, count: number, phrases: Phrases): string[] {
  const { marks, pens, labels } = drawing;
  const kinds = [
    [Mark.Fill, "describe.fills", "describe.fill"],
    [Mark.Dot, "describe.dots", "describe.dot"],
    [Mark.Stamp, "describe.stamps", "describe.stamp"],
    [Mark.Text, "describe.texts", "describe.text"],
  ] as const;

  const sentences = kinds.flatMap(([kind, all, one]) => {
    const found = finalMarks(drawing, kind, count);
    const list = phrases.list(found, (mark) => {
      const { color, fill, width, shape } = pens[marks.pen[mark]];
      const place = phrases.place([marks.x[mark], marks.y[mark]]);
      const text = kind === Mark.Text ? labels[marks.amount[mark]].text.slice(0, LONGEST_TEXT) : "";
      return phrases.say(one, { color, fill, shape, place, text, width: rounded(width) });
    });
    return found.length > 0 ? [phrases.say(all, { count: found.length, list })] : [];
  });
  const color = backgroundAt(drawing, count);
  return color === "white"
    ? sentences
    : [...sentences, phrases.say("describe.background", { color })];
}

/** Where only the student's drawing, or only the solution's, has ink. */
export function describeDifference(
  difference: Difference,
  board: Board | undefined,
  locale: Locale,
): string[] {
  const phrases = new Phrases(locale, board);
  return (["onlyFirst", "onlySecond"] as const).map((kind) => {
    const list = phrases.list(difference[kind], (stretch) => {
      const [from, to] = [stretch.from, stretch.to].map((point) => phrases.place(point));
      return hasLength(stretch) ? phrases.say("describe.stretch", { from, to }) : to;
    });
    return phrases.say(`describe.${kind}`, { list: list || phrases.say("describe.none") });
  });
}
