import { StudentError } from "../../messages/message.ts";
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
import { describeList } from "../describe.ts";
import { WORLD_SIZE } from "../paper.ts";
import { fitScale } from "../scale.ts";
import { MODES, type World } from "../world.ts";
import type { ScreenCommand } from "./command.ts";

/** How much of its window CPython leaves round a sketch's own coordinates, on both sides together. */
const WINDOW_BORDERS = 20;
const NO_PICTURE = "nopic";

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
      if (isGetterCall(args)) return world.mode;
      const [mode] = args;
      world.setMode(checkOneOf(name, typeof mode === "string" ? mode.toLowerCase() : mode, MODES));
    },
  },
  {
    names: ["setworldcoordinates"],
    parameters: ["llx", "lly", "urx", "ury"],
    required: 4,
    run(world, name, args) {
      const [left, bottom, right, top] = args.map((arg) => checkNumber(name, arg));
      const [width, height] = world.windowSize.map((side) => Math.max(1, side - WINDOW_BORDERS));
      const scale = fitScale([left, bottom], [right, top], [width, height]);
      if (!Object.values(scale).every(Number.isFinite) || scale.x === 0 || scale.y === 0)
        throw new StudentError("turtle.coordinates", { name, value: describeList(args) });
      world.canvasSize = [width, height];
      world.setScale(scale);
    },
  },
  {
    names: ["tracer"],
    parameters: ["n", "delay"],
    run(world, name, args) {
      const [tracer] = args;
      if (!isGiven(args, 0)) return world.tracer;
      if (typeof args[1] === "number") world.delay = Math.trunc(args[1]);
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
  {
    names: ["delay"],
    parameters: ["delay"],
    run(world, name, args) {
      if (isGetterCall(args)) return world.delay;
      world.delay = Math.trunc(checkNumber(name, args[0]));
    },
  },
  {
    names: ["setup"],
    parameters: ["width", "height", "startx", "starty"],
    run(world, name, args) {
      const sideOf = (i: number): number => {
        const side = isGiven(args, i) ? checkNotNegative(name, args[i]) : 1;
        // Up to 1, it is a share of the computer's screen, which must not change what a run does.
        return side > 1 ? Math.floor(side) : WORLD_SIZE;
      };
      world.windowSize = [sideOf(0), sideOf(1)];
    },
  },
  { names: ["window_width"], run: (world) => world.windowSize[0] },
  { names: ["window_height"], run: (world) => world.windowSize[1] },
  {
    names: ["screensize"],
    parameters: ["canvwidth", "canvheight", "bg"],
    run(world, name, args) {
      if (args.every((arg) => arg === null)) return [...world.canvasSize];
      const sideOf = (i: number): number =>
        isGiven(args, i) ? checkNumber(name, args[i]) : world.canvasSize[i];
      world.canvasSize = [sideOf(0), sideOf(1)];
      if (isGiven(args, 2)) world.setBackground(checkColor(name, [args[2]], world.colorMode));
    },
  },
  {
    names: ["bgpic"],
    parameters: ["picname"],
    run(world, name, args) {
      if (isGetterCall(args)) return NO_PICTURE;
      if (args[0] !== NO_PICTURE) world.warnOnce("turtle.backgroundImage", name);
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
