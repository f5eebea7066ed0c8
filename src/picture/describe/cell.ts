import { findCell } from "../../maze/board.ts";
import { DIRECTIONS, formatCell, isSameCell, type Cell } from "../../maze/grid.ts";
import { indexOf, isJoined } from "../../maze/maze.ts";
import { isRoad } from "../../maze/square-facts.ts";
import type { Locale } from "../../messages/text.ts";
import { finalMarks, segmentsOf } from "../../trace/ink.ts";
import { squaresAt } from "../../trace/squares.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { turtlesAt } from "../../trace/turtles.ts";
import { isDetailed } from "./describe.ts";
import { readLinks } from "./passages.ts";
import { Phrases } from "./phrases.ts";
import { WAYS } from "./squares.ts";

/** What is at one cell of the board after `count` marks, for exploring it a cell at a time. */
export function describeCell(trace: Trace, count: number, cell: Cell, locale: Locale): string {
  const { given, maze, markers, marks, pens } = trace;
  const board = trace.board!;
  const phrases = new Phrases(locale, board);
  const isHere = (x: number, y: number): boolean => String(findCell(board, x, y)) === String(cell);
  const waysTo = (leadsTo: (next: Cell) => boolean): string =>
    phrases.list(
      WAYS.filter((way) => leadsTo([cell[0] + DIRECTIONS[way][0], cell[1] + DIRECTIONS[way][1]])),
      (way) => phrases.say(`describe.way.${way}`),
    );

  const facts = markers.filter((marker) => isSameCell(marker.cell, cell)).map(({ name }) => name);
  if (turtlesAt(trace, count).some(({ pen, pose }) => pen.visible && isHere(pose.x, pose.y)))
    facts.push(phrases.say("describe.here.turtle"));

  const square = indexOf(board, cell);
  const squares = trace.hasSquares ? squaresAt(trace, count) : undefined;
  if (squares?.isFogged[square]) facts.push(phrases.say("describe.here.fog"));
  else {
    if (maze)
      facts.push(phrases.say(isRoad(maze, cell) ? "describe.here.road" : "describe.here.wall"));
    if (squares?.paint[square]) facts.push(pens[squares.paint[square] - 1].color);
  }
  if (squares?.isWaiting[square]) facts.push(phrases.say("describe.here.waiting"));

  const ways = given && waysTo((next) => isJoined({ ...board, open: given }, cell, next));
  if (ways) facts.push(phrases.say("describe.here.open", { ways }));

  if (isDetailed(trace, count)) {
    const touches = (cells: Cell[], one: Cell): boolean => cells.some((c) => isSameCell(c, one));
    const { links } = readLinks(board, segmentsOf(trace, count));
    const here = links.filter(({ cells }) => touches(cells, cell));
    for (const color of new Set(here.map((link) => link.color))) {
      const ways = waysTo((next) =>
        here.some((link) => link.color === color && touches(link.cells, next)),
      );
      facts.push(phrases.say("describe.here.lines", { color, ways }));
    }
    const dot = finalMarks(trace, Mark.Dot, count).findLast((i) => isHere(marks.x[i], marks.y[i]));
    if (dot !== undefined)
      facts.push(phrases.say("describe.here.dot", { color: pens[marks.pen[dot]].color }));
  }
  return [formatCell(cell), ...facts].join(" · ");
}
