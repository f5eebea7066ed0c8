import {
  checkNotNegative,
  checkNumber,
  checkOneOf,
  isGetterCall,
  isGiven,
  wrongArgument,
  type Arguments,
} from "../arguments.ts";
import { checkColor, reportColor } from "../colors.ts";
import { SHAPES, WORLD_SIZE } from "../paper.ts";
import type { World } from "../world.ts";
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
  { names: ["update"], run: (world) => world.paper.update() },
  // `clear` and `reset` mean these only on a Screen; the module takes the turtle's.
  { names: ["clearscreen", "clear"], run: (world) => world.clear() },
  { names: ["resetscreen", "reset"], run: (world) => world.resetTurtles() },
  { names: ["turtles"], run: (world) => world.onScreen.slice() },
  { names: ["getshapes"], run: () => SHAPES.toSorted() },
  { names: ["window_width", "window_height"], run: () => WORLD_SIZE },
  {
    names: ["screensize"],
    parameters: ["canvwidth", "canvheight", "bg"],
    run(world, name, args) {
      if (args.every((arg) => arg === null)) return [WORLD_SIZE, WORLD_SIZE];
      // The world has one size, so only the colour has any effect.
      if (isGiven(args, 2)) {
        world.setBackground(checkColor(name, [args[2]], world.colorMode));
      }
    },
  },
];

export const dialogCommands: ScreenCommand[] = [
  { names: ["textinput"], parameters: ["title", "prompt"], required: 2, run: ask },
  {
    names: ["numinput"],
    parameters: ["title", "prompt", "default", "minval", "maxval"],
    required: 2,
    run(world, name, args) {
      const fallback = isGiven(args, 2) ? checkNumber(name, args[2]) : null;
      const least = isGiven(args, 3) ? checkNumber(name, args[3]) : -Infinity;
      const most = isGiven(args, 4) ? checkNumber(name, args[4]) : Infinity;
      // A Chinese keyboard may type full-width digits.
      const answer = ask(world, name, args).normalize("NFKC").trim();
      if (answer === "") return fallback;
      // Python would ask again. Here answers are remembered, so the student edits this one.
      const number = Number(answer);
      if (!Number.isFinite(number)) throw wrongArgument("turtle.answerNumber", name, answer);
      if (number < least) throw wrongArgument("turtle.answerLow", name, number, { least });
      if (number > most) throw wrongArgument("turtle.answerHigh", name, number, { most });
      return number;
    },
  },
];

/** There is no dialog to put a title on, so it only stands in for an empty prompt. */
function ask(world: World, name: string, [title, prompt]: Arguments): string {
  const question = prompt === "" ? title : prompt;
  if (typeof question !== "string") throw wrongArgument("turtle.text", name, question);
  return world.ask(question);
}
