import { checkNotNegative, checkSwitch, checkWhole, isGiven, wrongArgument } from "../arguments.ts";
import { checkInk } from "../colors.ts";
import { checkAlignment, checkFont, DEFAULT_FONT, estimateReach } from "../label.ts";
import type { Label } from "../paper.ts";
import type { TurtleCommand } from "./command.ts";

export const drawingCommands: TurtleCommand[] = [
  { names: ["begin_fill"], run: (artist) => artist.beginFill() },
  { names: ["end_fill"], run: (artist) => artist.endFill() },
  { names: ["filling"], run: (artist) => artist.isFilling },
  {
    names: ["dot"],
    parameters: ["size", "r", "g", "b"],
    run(artist, name, args, { colorMode }) {
      const { width, color } = artist.pen;
      const isOnlyColor =
        args.length === 1 && (typeof args[0] === "string" || Array.isArray(args[0]));
      const size = !isOnlyColor && isGiven(args, 0) ? checkNotNegative(name, args[0]) : 0;
      const colorArgs = isOnlyColor ? args : args.slice(1);
      artist.dot(
        size || Math.max(width + 4, 2 * width),
        colorArgs.length > 0 ? checkInk(name, colorArgs, colorMode).toLowerCase() : color,
      );
    },
  },
  {
    names: ["write"],
    parameters: ["text", "move", "align", "font"],
    required: 1,
    keywords: true,
    run(artist, name, args) {
      if (args[0] === undefined) throw wrongArgument("turtle.text", name, args[0]);
      const moves = isGiven(args, 1) && checkSwitch(name, "move", args[1]);
      const label: Label = {
        text: String(args[0]),
        align: isGiven(args, 2) ? checkAlignment(name, args[2]) : "left",
        ...(isGiven(args, 3) ? checkFont(name, args[3]) : DEFAULT_FONT),
      };
      artist.write(label);
      if (moves) artist.moveTo(artist.pose.x + estimateReach(label), artist.pose.y);
    },
  },
  { names: ["stamp"], run: (artist) => artist.stamp() },
  {
    names: ["clearstamp"],
    parameters: ["id"],
    required: 1,
    run: (artist, name, args) => artist.clearStamp(checkWhole(name, args[0])),
  },
  {
    names: ["clearstamps"],
    parameters: ["n"],
    run: (artist, name, args) =>
      artist.clearStamps(isGiven(args, 0) ? checkWhole(name, args[0]) : Infinity),
  },
  { names: ["clear"], run: (artist) => artist.clear() },
  { names: ["reset"], run: (artist) => artist.reset() },
];
