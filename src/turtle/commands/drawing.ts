import { checkNotNegative, checkSwitch, checkWhole, isGiven, wrongArgument } from "../arguments.ts";
import { checkInk } from "../colors.ts";
import { checkAlignment, checkFont, DEFAULT_FONT, estimateReach } from "../label.ts";
import type { Label } from "../paper.ts";
import type { TurtleCommand } from "./command.ts";

export const drawingCommands: TurtleCommand[] = [
  { names: ["begin_fill"], run: (turtle) => turtle.beginFill() },
  { names: ["end_fill"], run: (turtle) => turtle.endFill() },
  { names: ["filling"], run: (turtle) => turtle.isFilling },
  {
    names: ["dot"],
    parameters: ["size", "r", "g", "b"],
    run(turtle, name, args, { colorMode }) {
      const { width, color } = turtle.pen;
      const isOnlyColor =
        args.length === 1 && (typeof args[0] === "string" || Array.isArray(args[0]));
      const size = !isOnlyColor && isGiven(args, 0) ? checkNotNegative(name, args[0]) : 0;
      const colorArgs = isOnlyColor ? args : args.slice(1);
      turtle.dot(
        size || Math.max(width + 4, 2 * width),
        colorArgs.length > 0 ? checkInk(name, colorArgs, colorMode).toLowerCase() : color,
      );
    },
  },
  {
    names: ["write"],
    parameters: ["arg", "move", "align", "font"],
    required: 1,
    isValue: (object, index) => index === 0 && !("arg" in object),
    run(turtle, name, args, { scale }) {
      if (args[0] === undefined) throw wrongArgument("turtle.text", name, args[0]);
      const moves = isGiven(args, 1) && checkSwitch(name, "move", args[1]);
      const label: Label = {
        text: String(args[0]),
        align: isGiven(args, 2) ? checkAlignment(name, args[2]) : "left",
        ...(isGiven(args, 3) ? checkFont(name, args[3]) : DEFAULT_FONT),
      };
      turtle.asOneAction(() => {
        turtle.write(label);
        const { x, y } = turtle.pose;
        if (moves) turtle.moveTo(x + estimateReach(label) / (scale?.x ?? 1), y);
      });
    },
  },
  { names: ["stamp"], run: (turtle) => turtle.stamp() },
  {
    names: ["clearstamp"],
    parameters: ["stampid"],
    required: 1,
    run: (turtle, name, args) => turtle.clearStamp(checkWhole(name, args[0])),
  },
  {
    names: ["clearstamps"],
    parameters: ["n"],
    run: (turtle, name, args) =>
      turtle.clearStamps(isGiven(args, 0) ? checkWhole(name, args[0]) : Infinity),
  },
  { names: ["clear"], run: (turtle) => turtle.clear() },
  { names: ["reset"], run: (turtle) => turtle.reset() },
  { names: ["undo"], run: (turtle) => turtle.undo() },
  { names: ["undobufferentries"], run: (turtle) => turtle.undoCount },
  {
    names: ["setundobuffer"],
    parameters: ["size"],
    run: (turtle, name, args) =>
      turtle.setUndoSize(isGiven(args, 0) ? checkWhole(name, args[0]) : 0),
  },
];
