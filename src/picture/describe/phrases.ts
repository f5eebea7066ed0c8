import { centreOf, findCell, type Board } from "../../maze/board.ts";
import { formatCell } from "../../maze/grid.ts";
import { translate, type MessageKey } from "../../messages/message.ts";
import type { Locale, Values } from "../../messages/text.ts";
import { distance, type Point } from "../../turtle/paper.ts";

/** A listener cannot skim, so lists are short. */
export const MOST_LISTED = 8;
/** More colours than this are a rainbow, and are described as one. */
export const MOST_COLORS = 6;
/** In cells: how far from the centre of a cell still counts as being at it. */
export const NEAR_CENTRE = 0.3;

/** The phrases that descriptions are made of, in one locale and for one board. */
export class Phrases {
  constructor(
    private readonly locale: Locale,
    private readonly board?: Board,
  ) {}

  say(key: MessageKey, values: Values = {}): string {
    return translate({ key, values }, this.locale);
  }

  /** Names the first few items, and counts the rest. */
  list<T>(items: T[], nameOf: (item: T) => string, most = MOST_LISTED): string {
    const names = items.slice(0, most).map(nameOf);
    if (items.length > most) names.push(this.say("describe.more", { count: items.length - most }));
    return names.join(this.say("describe.separator"));
  }

  /** A cell where the point is at one; else its x and y. */
  place(point: Point): string {
    const { board } = this;
    const cell = board && findCell(board, ...point);
    return cell && distance(centreOf(board, cell), point) <= board.size * NEAR_CENTRE
      ? this.say("describe.cell", { cell: formatCell(cell) })
      : this.say("describe.point", { x: rounded(point[0]), y: rounded(point[1]) });
  }
}

export function rounded(value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 10) / 10 + 0;
}
