import {
  checkNotNegative,
  checkNumber,
  checkOneOf,
  isGetterCall,
  roundHalfToEven,
} from "../arguments.ts";
import { checkInk, reportColor } from "../colors.ts";
import { SHAPES } from "../paper.ts";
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
    run({ penState }) {
      penState.isDown = false;
    },
  },
  {
    names: ["pendown", "pd", "down"],
    run({ penState }) {
      penState.isDown = true;
    },
  },
  { names: ["isdown"], run: ({ penState }) => penState.isDown },
  {
    names: ["pensize", "width"],
    parameters: ["width"],
    run({ penState }, name, args) {
      if (isGetterCall(args)) return penState.pen.width;
      penState.set("width", checkNotNegative(name, args[0]));
    },
  },
  {
    names: ["speed"],
    parameters: ["speed"],
    run({ penState }, name, args) {
      if (isGetterCall(args)) return penState.pen.speed;
      penState.set("speed", checkSpeed(name, args[0]));
    },
  },
  {
    names: ["pencolor"],
    ...COLOR,
    run({ penState }, name, args, { colorMode }) {
      if (isGetterCall(args)) return reportColor(penState.typedColor, colorMode);
      penState.setColor(checkInk(name, args, colorMode));
    },
  },
  {
    names: ["fillcolor"],
    ...COLOR,
    run({ penState }, name, args, { colorMode }) {
      if (isGetterCall(args)) return reportColor(penState.typedFill, colorMode);
      penState.setFill(checkInk(name, args, colorMode));
    },
  },
  {
    names: ["color"],
    ...COLOR,
    run({ penState }, name, args, { colorMode }) {
      if (isGetterCall(args)) {
        return [
          reportColor(penState.typedColor, colorMode),
          reportColor(penState.typedFill, colorMode),
        ];
      }
      const isPair = args.length === 2;
      const color = checkInk(name, isPair ? [args[0]] : args, colorMode);
      const fill = isPair ? checkInk(name, [args[1]], colorMode) : color;
      penState.setColor(color);
      penState.setFill(fill);
    },
  },
  { names: ["showturtle", "st"], run: (turtle) => turtle.changeLook("visible", true) },
  { names: ["hideturtle", "ht"], run: (turtle) => turtle.changeLook("visible", false) },
  { names: ["isvisible"], run: ({ pen }) => pen.visible },
  {
    names: ["shape"],
    parameters: ["name"],
    run(turtle, name, args) {
      if (isGetterCall(args)) return turtle.pen.shape;
      turtle.changeLook("shape", checkOneOf(name, args[0], SHAPES));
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
