import { checkNotNegative, checkNumber, checkOneOf, isGetterCall } from "../arguments.ts";
import { checkInk, reportColor } from "../colors.ts";
import { SHAPES } from "../paper.ts";
import { roundHalfToEven } from "../rounding.ts";
import type { TurtleCommand } from "./command.ts";

const NAMED_SPEEDS: Record<string, number> = {
  fastest: 0,
  fast: 10,
  normal: 6,
  slow: 3,
  slowest: 1,
};
const COLOR = { parameters: ["r", "g", "b"] };

export const penCommands: TurtleCommand[] = [
  {
    names: ["penup", "pu", "up"],
    run({ holder }) {
      holder.isDown = false;
    },
  },
  {
    names: ["pendown", "pd", "down"],
    run({ holder }) {
      holder.isDown = true;
    },
  },
  { names: ["isdown"], run: ({ holder }) => holder.isDown },
  {
    names: ["pensize", "width"],
    parameters: ["width"],
    run({ holder }, name, args) {
      if (isGetterCall(args)) return holder.pen.width;
      holder.set("width", checkNotNegative(name, args[0]));
    },
  },
  {
    names: ["speed"],
    parameters: ["speed"],
    run({ holder }, name, args) {
      if (isGetterCall(args)) return holder.pen.speed;
      holder.set("speed", checkSpeed(name, args[0]));
    },
  },
  {
    names: ["pencolor"],
    ...COLOR,
    run({ holder }, name, args, { colorMode }) {
      if (isGetterCall(args)) return reportColor(holder.typedColor, colorMode);
      holder.setColor(checkInk(name, args, colorMode));
    },
  },
  {
    names: ["fillcolor"],
    ...COLOR,
    run({ holder }, name, args, { colorMode }) {
      if (isGetterCall(args)) return reportColor(holder.typedFill, colorMode);
      holder.setFill(checkInk(name, args, colorMode));
    },
  },
  {
    names: ["color"],
    ...COLOR,
    run({ holder }, name, args, { colorMode }) {
      if (isGetterCall(args)) {
        return [
          reportColor(holder.typedColor, colorMode),
          reportColor(holder.typedFill, colorMode),
        ];
      }
      const isPair = args.length === 2;
      const color = checkInk(name, isPair ? [args[0]] : args, colorMode);
      const fill = isPair ? checkInk(name, [args[1]], colorMode) : color;
      holder.setColor(color);
      holder.setFill(fill);
    },
  },
  { names: ["showturtle", "st"], run: (artist) => artist.changeLook("visible", true) },
  { names: ["hideturtle", "ht"], run: (artist) => artist.changeLook("visible", false) },
  { names: ["isvisible"], run: ({ pen }) => pen.visible },
  {
    names: ["shape"],
    parameters: ["name"],
    run(artist, name, args) {
      if (isGetterCall(args)) return artist.pen.shape;
      artist.changeLook("shape", checkOneOf(name, args[0], SHAPES));
    },
  },
];

/** Python takes any number off its scale to mean "fastest". */
function checkSpeed(name: string, value: unknown): number {
  if (typeof value === "string")
    return NAMED_SPEEDS[checkOneOf(name, value, Object.keys(NAMED_SPEEDS))];
  const speed = checkNumber(name, value);
  return speed > 0.5 && speed < 10.5 ? roundHalfToEven(speed) : 0;
}
