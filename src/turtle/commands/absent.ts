// The parts of Python's turtle that have no meaning where a sketch runs once, with no window, and
// the parts of its random module that drawing has no use for.
import { StudentError } from "../../messages/message.ts";
import type { Command } from "./command.ts";

function ignore(names: string[], parameters: string[] = []): Command<unknown> {
  return { names, parameters, isUnchecked: true, run: () => undefined };
}

function bind(names: string[], parameters: string[]): Command<unknown> {
  return {
    ...ignore(names, parameters),
    run: (_target, name, _args, world) => world.warnOnce("turtle.noEvents", name),
  };
}

function refuse(names: string[], parameters: string[] = []): Command<unknown> {
  return {
    ...ignore(names, parameters),
    run(_target, name) {
      throw new StudentError("turtle.unavailable", { name });
    },
  };
}

const CLICK = ["fun", "btn", "add"];

export const absentFromTurtle = [bind(["onclick", "onrelease", "ondrag"], CLICK)];

export const absentFromScreen = [
  ignore(["done", "mainloop", "exitonclick", "bye"]),
  ignore(["title"], ["titlestring"]),
  ignore(["listen"], ["xdummy", "ydummy"]),
  bind(["onkey", "onkeypress", "onkeyrelease"], ["fun", "key"]),
  // `onclick` means this only on a Screen; the module takes the turtle's.
  bind(["onscreenclick", "onclick"], CLICK),
  bind(["ontimer"], ["fun", "t"]),
  refuse(["getcanvas"]),
  refuse(["save"], ["filename", "overwrite"]),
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

/** Made for each run, since a sketch can store things on a function. */
export function createRandomRefusals(): Record<string, () => never> {
  const refusal = (name: string) => (): never => {
    throw new StudentError("random.unavailable", { name });
  };
  return Object.fromEntries(RARE_IN_RANDOM.map((name) => [name, refusal(name)]));
}
