import {
  checkNotNegative,
  checkOneOf,
  isGetterCall,
  isGiven,
  wrongArgument,
} from "../arguments.ts";
import { checkColor, reportColor } from "../colors.ts";
import { SHAPES, WORLD_SIZE } from "../paper.ts";
import type { ScreenCommand } from "./command.ts";

export const screenCommands: ScreenCommand[] = [
  {
    names: ["bgcolor"],
    parameters: ["r", "g", "b"],
    run(world, name, args) {
      if (isGetterCall(args)) return reportColor(world.background, world.colorMode);
      world.setBackground(checkColor(name, args, world.colorMode));
    },
  },
  {
    names: ["colormode"],
    parameters: ["cmode"],
    run(world, name, args) {
      if (isGetterCall(args)) return world.colorMode;
      world.colorMode = checkOneOf(name, args[0], [1, 255] as const);
    },
  },
  {
    names: ["mode"],
    parameters: ["mode"],
    run(world, name, args) {
      if (isGetterCall(args)) return "standard";
      const [mode] = args;
      if (typeof mode !== "string" || mode.toLowerCase() !== "standard") {
        throw wrongArgument("turtle.mode", name, mode);
      }
      // Python resets the turtles whenever a mode is set.
      world.resetTurtles();
    },
  },
  {
    names: ["tracer"],
    parameters: ["n", "delay"],
    run(world, name, args) {
      const [tracer] = args;
      if (!isGiven(args, 0)) return world.tracer;
      world.setTracer(
        typeof tracer === "boolean" ? Number(tracer) : Math.floor(checkNotNegative(name, tracer)),
      );
    },
  },
  { names: ["update"], run: (world) => world.paper.showFrame() },
  // `clear` and `reset` mean these only on a Screen; the module takes the turtle's.
  { names: ["clearscreen", "clear"], run: (world) => world.clear() },
  { names: ["resetscreen", "reset"], run: (world) => world.resetTurtles() },
  { names: ["turtles"], run: (world) => world.onScreen.slice() },
  { names: ["getshapes"], run: () => SHAPES.toSorted() },
  { names: ["window_width", "window_height"], run: () => WORLD_SIZE },
  {
    names: ["screensize"],
    parameters: ["canvwidth", "canvheight", "bg"],
    keywords: true,
    run(world, name, args) {
      if (args.every((arg) => arg === null)) return [WORLD_SIZE, WORLD_SIZE];
      // The world has one size, so only the colour has any effect.
      if (isGiven(args, 2)) {
        world.setBackground(checkColor(name, [args[2]], world.colorMode));
      }
    },
  },
];
