import { backgroundAt, finalMarks } from "../../trace/ink.ts";
import { Mark, type Drawing } from "../../trace/trace.ts";
import { rounded, type Words } from "./words.ts";

const LONGEST_TEXT = 80;

/** Everything that turtles leave other than lines. */
export function describeFigures(drawing: Drawing, count: number, words: Words): string[] {
  const { marks, pens, labels } = drawing;
  const kinds = [
    [Mark.Fill, "describe.fills", "describe.fill"],
    [Mark.Dot, "describe.dots", "describe.dot"],
    [Mark.Stamp, "describe.stamps", "describe.stamp"],
    [Mark.Text, "describe.texts", "describe.text"],
  ] as const;

  const sentences = kinds.flatMap(([kind, all, one]) => {
    const found = finalMarks(drawing, kind, count);
    const list = words.list(found, (mark) => {
      const { color, fill, width, shape } = pens[marks.pen[mark]];
      const place = words.place([marks.x[mark], marks.y[mark]]);
      const text = kind === Mark.Text ? labels[marks.amount[mark]].text.slice(0, LONGEST_TEXT) : "";
      return words.say(one, { color, fill, shape, place, text, width: rounded(width) });
    });
    return found.length > 0 ? [words.say(all, { count: found.length, list })] : [];
  });
  const color = backgroundAt(drawing, count);
  return color === "white"
    ? sentences
    : [...sentences, words.say("describe.background", { color })];
}
