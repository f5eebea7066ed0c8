import type { Message } from "../../messages/message.ts";
import type { Stretch } from "../../trace/difference.ts";
import type { Point } from "../../turtle/paper.ts";
import type { Spots } from "../verdict.ts";
import type { Item } from "./items.ts";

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
