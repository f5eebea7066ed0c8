// The parts of Python's turtle that have no meaning where a sketch runs once, with no window, and
// the parts of its random module that drawing has no use for.
import { StudentError, type MessageKey } from "../../messages/message.ts";
import type { Command } from "./command.ts";

function ignore(names: string[], parameters: string[] = []): Command<unknown> {
  return { names, parameters, isUnchecked: true, run: () => undefined };
}

function bind(names: string[], parameters: string[]): Command<unknown> {
  return {
    ...ignore(names, parameters),
    run: (_target, name, _args, world) => world.noteBinding(name),
  };
}

function refuse(key: MessageKey, names: string[], parameters: string[] = []): Command<unknown> {
  return {
    ...ignore(names, parameters),
    run(_target, name) {
      throw new StudentError(key, { name });
    },
  };
}

const CLICK = ["fun", "btn", "add"];

export const absentFromTurtle = [
  bind(["onclick", "onrelease", "ondrag"], CLICK),
  ignore(["setundobuffer"], ["size"]),
  refuse("turtle.noUndo", ["undo", "undobufferentries"]),
  refuse(
    "turtle.noShapes",
    "shapesize turtlesize resizemode shearfactor shapetransform tilt tiltangle settiltangle get_shapepoly begin_poly end_poly get_poly".split(
      " ",
    ),
  ),
  refuse("turtle.unavailable", ["pen"]),
];

export const absentFromScreen = [
  ignore(["done", "mainloop", "exitonclick", "bye"]),
  ignore(["title"], ["titlestring"]),
  ignore(["listen"], ["xdummy", "ydummy"]),
  bind(["onkey", "onkeypress", "onkeyrelease"], ["fun", "key"]),
  // `onclick` means this only on a Screen; the module takes the turtle's.
  bind(["onscreenclick", "onclick"], CLICK),
  bind(["ontimer"], ["fun", "t"]),
  refuse("turtle.unavailable", ["getcanvas"]),
  refuse("turtle.unavailable", ["save"], ["filename", "overwrite"]),
  ignore(["setup", "delay"]),
  refuse("turtle.noShapes", ["register_shape", "addshape"]),
  refuse("turtle.noCoordinates", ["setworldcoordinates"]),
  refuse("turtle.unavailable", ["bgpic"]),
];

const RARE_IN_RANDOM = [
  "Random",
  "SystemRandom",
  "getstate",
  "setstate",
  "randbytes",
  "betavariate",
  "binomialvariate",
  "gammavariate",
  "lognormvariate",
  "paretovariate",
  "vonmisesvariate",
  "weibullvariate",
];

export const absentFromRandom = Object.fromEntries(
  RARE_IN_RANDOM.map((name) => [
    name,
    (): never => {
      throw new StudentError("random.unavailable", { name });
    },
  ]),
);
