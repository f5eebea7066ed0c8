// The parts of Python's turtle that have no meaning where a sketch runs once, with no window, and
// the parts of its random module that drawing has no use for.
import { StudentError, type MessageKey } from "../../messages/message.ts";

type Functions = Record<string, () => undefined>;

function ignore(names: string[]): Functions {
  return Object.fromEntries(names.map((name) => [name, () => undefined]));
}

function refuse(key: MessageKey, names: string[]): Functions {
  const refusal = (name: string) => () => {
    throw new StudentError(key, { name });
  };
  return Object.fromEntries(names.map((name) => [name, refusal(name)]));
}

export const absentFromTurtle: Functions = {
  ...ignore(["setundobuffer"]),
  ...refuse("turtle.noEvents", ["onclick", "onrelease", "ondrag"]),
  ...refuse("turtle.noUndo", ["undo", "undobufferentries"]),
  ...refuse("turtle.noShapes", [
    "shapesize",
    "turtlesize",
    "resizemode",
    "shearfactor",
    "shapetransform",
    "tilt",
    "tiltangle",
    "settiltangle",
    "get_shapepoly",
    "begin_poly",
    "end_poly",
    "get_poly",
  ]),
  ...refuse("turtle.unavailable", ["pen"]),
};

export const absentFromScreen: Functions = {
  ...ignore(["done", "mainloop", "exitonclick", "bye", "title", "setup", "delay", "listen"]),
  ...refuse("turtle.noEvents", [
    "onkey",
    "onkeypress",
    "onkeyrelease",
    "onclick",
    "onscreenclick",
    "ontimer",
  ]),
  ...refuse("turtle.noShapes", ["register_shape", "addshape"]),
  ...refuse("turtle.noCoordinates", ["setworldcoordinates"]),
  ...refuse("turtle.unavailable", ["bgpic", "getcanvas"]),
};

export const absentFromRandom: Functions = refuse("random.unavailable", [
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
]);
