import { checkOneOf, checkSwitch, isGiven, type Arguments } from "../arguments.ts";
import { SHAPES } from "../paper.ts";
import type { World } from "../world.ts";
import { checkArguments, type TurtleCommand } from "./command.ts";

const CONSTRUCTOR = { parameters: ["shape", "undobuffersize", "visible"] };

/** The work of `Turtle(shape, undobuffersize, visible)`. */
export function constructTurtle(world: World, handle: object, given: Arguments): void {
  const name = "Turtle";
  const args = checkArguments(CONSTRUCTOR, name, given);
  const shape = isGiven(args, 0) ? checkOneOf(name, args[0], SHAPES) : "turtle";
  const visible = !isGiven(args, 2) || checkSwitch(name, "visible", args[2]);
  const turtle = world.addTurtle(handle);
  turtle.penState.set("shape", shape);
  turtle.penState.set("visible", visible);
  turtle.appear();
}

export const identityCommands: TurtleCommand[] = [
  { names: ["getturtle", "getpen"], run: (turtle, _name, _args, world) => world.handleOf(turtle) },
  { names: ["getscreen"], run: (_turtle, _name, _args, world) => world.screen },
  {
    names: ["clone"],
    run(turtle, _name, _args, world) {
      const original = world.handleOf(turtle);
      // The copy keeps a subclass's methods and fields without running its constructor again.
      const copy = Object.create(Object.getPrototypeOf(original) as object) as object;
      const cloned = world.addTurtle(Object.assign(copy, original));
      cloned.copyFrom(turtle);
      cloned.appear();
      return copy;
    },
  },
];
