import { centreOf } from "../../maze/board.ts";
import { formatCell, type Cell } from "../../maze/grid.ts";
import { cellAt } from "../../maze/square-facts.ts";
import type { Message } from "../../messages/message.ts";
import { polygonsOf } from "../../picture/shapes.ts";
import { TOLERANCE, type Stretch } from "../../trace/difference.ts";
import { finalMarks } from "../../trace/ink.ts";
import { squaresAt } from "../../trace/squares.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Pen, Point } from "../../turtle/paper.ts";
import type { Spots } from "../verdict.ts";

export const ITEM_KINDS = ["square", "dot", "text", "stamp"] as const;

/** A part of a picture that is at one point. */
export interface Item {
  at: Point;
  color: string;
  /** What two items at one point must share: a square's cell, a dot's size, the words or a shape. */
  name: string;
  /** What they must share instead, where the name cannot say it all: a stamp's corners. */
  key?: string;
  radius: number;
  cell?: Cell;
}

/** The marks of one kind that are left in the picture and were made outside `decorate`. */
export function judgedMarks(trace: Trace, kind: number): number[] {
  return finalMarks(trace, kind).filter((i) => !trace.pens[trace.marks.pen[i]].decorative);
}

export function itemsOf(trace: Trace, kind: (typeof ITEM_KINDS)[number]): Item[] {
  if (kind === "square") return paintedSquares(trace);
  const { marks, pens, labels } = trace;
  const mark = { dot: Mark.Dot, text: Mark.Text, stamp: Mark.Stamp }[kind];
  const items = judgedMarks(trace, mark).map((i): Item => {
    const pen = pens[marks.pen[i]];
    const { color, fill, width } = pen;
    const at: Point = [marks.x[i], marks.y[i]];
    if (kind === "dot") return { at, color, name: `${Math.round(width)}`, radius: width / 2 };
    if (kind === "text") return { at, color, name: labels[marks.amount[i]].text.trim(), radius: 8 };
    // A compound shape's colours are its own, and are in its key.
    const stampColor = pen.parts?.[0]?.colors?.fill ?? fill;
    return { at, color: stampColor, radius: 12, ...identifyStamp(pen, marks.heading[i]) };
  });
  return items.filter(({ name }) => name !== "");
}

/** Stamps that look the same match, whether they were turned or tilted and whatever their names. */
function identifyStamp(pen: Pen, heading: number): Pick<Item, "name" | "key"> {
  const { shape, parts, matrix: [a, b, c, d] = [1, 0, 0, 1] } = pen;
  const [width, length] = [Math.hypot(a, c), Math.hypot(b, d)].map((side) => +side.toFixed(2));
  const tilted = Math.round(heading + (Math.atan2(-b, d) * 180) / Math.PI + 360);
  const isUndistorted = !parts && Math.abs(a - d) + Math.abs(b + c) < 1e-9;
  const period =
    isUndistorted && shape === "circle" ? 1 : isUndistorted && shape === "square" ? 90 : 360;
  const size = width === 1 && length === 1 ? "" : `, ${width} × ${length}`;
  const name = `${shape}, ${tilted % period}°${size}`;
  if (isUndistorted) return { name };

  // The nudge keeps a corner at exactly a half from being rounded either way.
  const corner = (point: Point): string => point.map((part) => Math.round(part + 0.013)).join();
  const polygons = polygonsOf({ ...pen, fill: "" }, { x: 0, y: 0, heading }).map(
    ({ points, fill }) => `${cssColor(fill)} ${[...new Set(points.map(corner))].sort().join(" ")}`,
  );
  return { name, key: polygons.join("; ") };
}

function paintedSquares(trace: Trace): Item[] {
  const { board, marks, pens } = trace;
  if (!board) return [];
  return [...squaresAt(trace, marks.kind.length, true).paint].flatMap((pen, square) => {
    if (!pen) return [];
    const cell = cellAt(board, square);
    const { color } = pens[pen - 1];
    return { at: centreOf(board, cell), color, name: formatCell(cell), radius: 0, cell };
  });
}

/** Returns a function that finds those of `items` with the same name and place as an item. */
export function matchFinder(items: Item[]): (item: Item) => Item[] {
  const keyOf = ({ name, key = name, at }: Item, shift = 0): string =>
    `${Math.round(at[0]) + shift} ${key}`;
  const columns = groupBy(items, keyOf);
  return (item) =>
    [-1, 0, 1]
      .flatMap((shift) => columns.get(keyOf(item, shift)) ?? [])
      .filter(({ at }) => Math.hypot(at[0] - item.at[0], at[1] - item.at[1]) <= TOLERANCE);
}

export interface PictureFault {
  words: Message;
  spots?: Spots;
}

/** Rings a square, and draws a box round any other item. */
export function spotsOf(items: Item[]): Spots {
  if (items[0].cell) return { cells: items.map(({ cell }) => cell!) };
  const boxOf = ({ at: [x, y], radius }: Item): Stretch[] => {
    const [left, right, low, high] = [x, y].flatMap((at) => [at - radius - 6, at + radius + 6]);
    return [
      { from: [left, low], to: [right, low] },
      { from: [right, low], to: [right, high] },
      { from: [right, high], to: [left, high] },
      { from: [left, high], to: [left, low] },
    ];
  };
  return { stretches: items.flatMap(boxOf) };
}

export function endsOf({ from, to }: Stretch): Record<string, string> {
  return { from: formatPoint(from), to: formatPoint(to) };
}

export function formatPoint(point: Point): string {
  return `(${point.map(Math.round).join(", ")})`;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(values: T[], keyOf: (value: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(value);
  }
  return groups;
}
