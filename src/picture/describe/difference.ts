import type { Board } from "../../maze/board.ts";
import type { Locale } from "../../messages/text.ts";
import { hasLength, type Difference } from "../../trace/difference.ts";
import { Words } from "./words.ts";

/** Where only the student's drawing, or only the reference's, has ink. */
export function describeDifference(
  difference: Difference,
  board: Board | undefined,
  locale: Locale,
): string[] {
  const words = new Words(locale, board);
  return (["onlyFirst", "onlySecond"] as const).map((kind) => {
    const list = words.list(difference[kind], (stretch) => {
      const [from, to] = [stretch.from, stretch.to].map((point) => words.place(point));
      return hasLength(stretch) ? words.say("describe.stretch", { from, to }) : to;
    });
    return words.say(`describe.${kind}`, { list: list || words.say("describe.none") });
  });
}
