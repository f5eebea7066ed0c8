import {
  checkNotNegative,
  checkNumber,
  checkOneOf,
  checkSwitch,
  isGetterCall,
  isOptions,
  roundHalfToEven,
  wrongArgument,
  type Arguments,
} from "../arguments.ts";
import { checkInk, reportColor, type ColorMode } from "../colors.ts";
import type { RawTurtle } from "../raw-turtle.ts";
import { resized } from "../sizing.ts";
import type { TurtleCommand } from "./command.ts";
import { checkResizeMode } from "./shape.ts";

const NAMED_SPEEDS: Record<string, number> = {
  fastest: 0,
  fast: 10,
  normal: 6,
  slow: 3,
  slowest: 1,
};
const COLOR = { parameters: ["r", "g", "b"] };

export const penCommands: TurtleCommand[] = [
  { names: ["penup", "pu", "up"], run: (turtle) => putPen(turtle, false) },
  { names: ["pendown", "pd", "down"], run: (turtle) => putPen(turtle, true) },
  { names: ["isdown"], run: ({ penState }) => penState.isDown },
  {
    names: ["pensize", "width"],
    parameters: ["width"],
    run(turtle, name, args) {
      if (isGetterCall(args)) return turtle.pen.width;
      turtle.setWidth(checkNotNegative(name, args[0]));
    },
  },
  {
    names: ["speed"],
    parameters: ["speed"],
    run(turtle, name, args) {
      if (isGetterCall(args)) return turtle.pen.speed;
      turtle.setSpeed(checkSpeed(name, args[0]));
    },
  },
  {
    names: ["pencolor"],
    ...COLOR,
    run(turtle, name, args, { colorMode }) {
      const { penState } = turtle;
      if (isGetterCall(args)) return reportColor(penState.typedColor, colorMode);
      const color = checkInk(name, args, colorMode);
      if (color !== penState.typedColor) turtle.setColors(color, penState.typedFill);
    },
  },
  {
    names: ["fillcolor"],
    ...COLOR,
    run(turtle, name, args, { colorMode }) {
      const { penState } = turtle;
      if (isGetterCall(args)) return reportColor(penState.typedFill, colorMode);
      const fill = checkInk(name, args, colorMode);
      if (fill !== penState.typedFill) turtle.setColors(penState.typedColor, fill);
    },
  },
  {
    names: ["color"],
    ...COLOR,
    run(turtle, name, args, { colorMode }) {
      const { penState } = turtle;
      if (isGetterCall(args)) {
        return [
          reportColor(penState.typedColor, colorMode),
          reportColor(penState.typedFill, colorMode),
        ];
      }
      const isPair = args.length === 2;
      const color = checkInk(name, isPair ? [args[0]] : args, colorMode);
      const fill = isPair ? checkInk(name, [args[1]], colorMode) : color;
      turtle.setColors(color, fill);
    },
  },
  { names: ["showturtle", "st"], run: (turtle) => turtle.setVisible(true) },
  { names: ["hideturtle", "ht"], run: (turtle) => turtle.setVisible(false) },
  { names: ["isvisible"], run: ({ pen }) => pen.visible },
  {
    names: ["pen"],
    parameters: ["pen"],
    isUnchecked: true,
    run(turtle, name, args, { colorMode }) {
      const settings = gatherSettings(name, args);
      if (Object.keys(settings).length === 0) return settingsOf(turtle);
      applySettings(turtle, name, settings, colorMode);
    },
  },
];

function putPen(turtle: RawTurtle, isDown: boolean): void {
  if (turtle.penState.isDown !== isDown) turtle.setDown(isDown);
}

type Settings = Record<string, unknown>;

function settingsOf({ pen, penState }: RawTurtle): Settings {
  const { mode, stretch, shear, outline, tilt } = penState.sizing;
  return {
    shown: pen.visible,
    pendown: penState.isDown,
    pencolor: penState.typedColor,
    fillcolor: penState.typedFill,
    pensize: pen.width,
    speed: pen.speed,
    resizemode: mode,
    stretchfactor: [...stretch],
    shearfactor: shear,
    outline,
    tilt,
  };
}

/** Python takes a dict, which may be given as `pen=`, and then keyword arguments, which win. */
function gatherSettings(name: string, args: Arguments): Settings {
  const dicts = args.flatMap((arg) => {
    if (!isOptions(arg)) return [arg];
    const { pen = null, ...keywords } = arg;
    return [pen, keywords];
  });
  const entries = dicts.flatMap((dict) => {
    if (dict !== null && !isOptions(dict)) throw wrongArgument("turtle.penSettings", name, dict);
    return Object.entries(dict ?? {});
  });
  return Object.fromEntries(entries);
}

function applySettings(turtle: RawTurtle, name: string, given: Settings, mode: ColorMode): void {
  const present = settingsOf(turtle);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(present, key));
  if (unknown !== undefined) {
    const choices = Object.keys(present).join(", ");
    throw wrongArgument("turtle.unknownOption", name, unknown, { choices });
  }

  // All are checked before any is set.
  const all = { ...present, ...given };
  const isVisible = checkSwitch(name, "shown", all.shown);
  const isDown = checkSwitch(name, "pendown", all.pendown);
  const color = checkInk(name, [all.pencolor], mode);
  const fill = checkInk(name, [all.fillcolor], mode);
  const width = checkNotNegative(name, all.pensize);
  const speed = checkSpeed(name, all.speed);
  const factors = all.stretchfactor;
  const [across, along]: unknown[] = Array.isArray(factors) ? factors : [factors, factors];
  const sizing = resized(turtle.penState.sizing, {
    mode: checkResizeMode(name, all.resizemode),
    stretch: [checkNumber(name, across), checkNumber(name, along)],
    shear: checkNumber(name, all.shearfactor),
    outline: checkNotNegative(name, all.outline),
    tilt: checkNumber(name, all.tilt),
  });
  turtle.asOneAction(() => {
    turtle.setVisible(isVisible);
    turtle.setDown(isDown);
    turtle.setColors(color, fill);
    turtle.setWidth(width);
    turtle.setSpeed(speed);
    turtle.setSizing(sizing);
  });
}

/** Python takes any number off its scale to mean "fastest". */
function checkSpeed(name: string, value: unknown): number {
  if (typeof value === "string")
    return NAMED_SPEEDS[checkOneOf(name, value, Object.keys(NAMED_SPEEDS))];
  const speed = checkNumber(name, value);
  return speed > 0.5 && speed < 10.5 ? roundHalfToEven(speed) : 0;
}
