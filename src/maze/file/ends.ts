import { StudentError } from "../../messages/message.ts";
import { areAdjacent, type Cell } from "../grid.ts";
import { isRoad, type Roads } from "../square-facts.ts";
import { courseEnds } from "../squares.ts";
import { showValue, type Notation } from "./notation.ts";
import { borderOf, gapsOf, type Rectangle } from "./rectangle.ts";

export interface Ends {
  entrance: Cell;
  exit: Cell;
}

interface EndLetter {
  letter: string;
  cell: Cell;
  line: number;
}

const PAIRS = ["SE", "SG", "AB"];

/** Undefined if the file has no marks. Throws unless they are one pair, or one and the only gap. */
export function findMarkedEnds(rectangle: Rectangle, notation: Notation): Ends | undefined {
  const { rows } = rectangle;
  const marks: EndLetter[] = [];
  for (const [r, { squares, number: line }] of rows.entries()) {
    for (const { 0: letter, index } of squares.matchAll(/[A-Z]/g)) {
      const fitsIn = (earlier: EndLetter): boolean =>
        isPair(earlier.letter, letter) || isPair(letter, earlier.letter);
      const clash = marks.find((earlier) => !fitsIn(earlier));
      if (clash) {
        const earlier = { other: clash.letter, otherLine: clash.line };
        throw new StudentError("maze.extraMark", { line, mark: letter, ...earlier });
      }
      marks.push({ letter, cell: [r, index], line });
    }
  }
  if (marks.length === 0) return undefined;
  const [a, b] = marks;
  const other = b?.cell ?? findOnlyGap(rectangle, a, notation);
  return PAIRS.some(([entrance]) => entrance === a.letter)
    ? { entrance: a.cell, exit: other }
    : { entrance: other, exit: a.cell };
}

function findOnlyGap(rectangle: Rectangle, mark: EndLetter, { split, spellings }: Notation): Cell {
  const gaps = gapsOf(rectangle);
  if (gaps.length === 1) return gaps[0];
  const symbols = split(rectangle.rows[mark.cell[0]].text);
  const index = symbols.findIndex((symbol) => spellings.get(symbol) === mark.letter);
  const place = { line: mark.line, column: index + 1 };
  throw new StudentError("maze.loneMark", {
    ...place,
    mark: showValue(symbols[index]),
    gaps: gaps.length,
  });
}

/** The course's doors, or else the only two gaps in the border. */
export function findDoors(roads: Roads): Ends | undefined {
  const gaps = openBorderOf(roads);
  const course = courseEnds(roads);
  // With the entrance as its only gap, this is a course maze whose exit was walled up.
  const hasCourseDoors =
    isRoad(roads, course.entrance) && (isRoad(roads, course.exit) || gaps.length === 1);
  if (hasCourseDoors && roads.rows >= 3 && roads.cols >= 2) return course;

  if (gaps.length !== 2 || areAdjacent(gaps[0], gaps[1])) return undefined;
  const [entrance, exit] = isTopOrLeft(gaps[1]) && !isTopOrLeft(gaps[0]) ? gaps.toReversed() : gaps;
  return { entrance, exit };
}

/** A maze that was read whole, but for its ends. Whoever can ask for them may still use it. */
export class UnclearEnds extends StudentError {
  constructor(
    readonly roads: Roads,
    { rows }: Rectangle,
  ) {
    const [line, lastLine] = [rows[0].number, rows[rows.length - 1].number];
    super("maze.noEnds", { line, lastLine, gaps: openBorderOf(roads).length });
  }
}

function openBorderOf(roads: Roads): Cell[] {
  return borderOf(roads).filter((square) => isRoad(roads, square));
}

function isPair(entrance: string, exit: string): boolean {
  return PAIRS.includes(entrance + exit);
}

function isTopOrLeft([r, c]: Cell): boolean {
  return r === 0 || c === 0;
}
