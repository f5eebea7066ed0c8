import { checkSwitch, checkWhole, isGiven, type Arguments } from "../arguments.ts";
import { DEFAULT_UNDO_SIZE } from "../undo-buffer.ts";
import type { World } from "../world.ts";
import { checkArguments, type TurtleCommand } from "./command.ts";

const CONSTRUCTOR = { parameters: ["shape", "undobuffersize", "visible"] };

/** The work of `Turtle(shape, undobuffersize, visible)`. */
export function constructTurtle(world: World, handle: object, given: Arguments): void {
  const name = "Turtle";
  const args = checkArguments(CONSTRUCTOR, name, given);
  const shape = isGiven(args, 0) ? world.checkShapeName(name, args[0]) : "turtle";
  const undoSize = isGiven(args, 1) ? checkWhole(name, args[1]) : DEFAULT_UNDO_SIZE;
  const visible = !isGiven(args, 2) || checkSwitch(name, "visible", args[2]);
  const turtle = world.addTurtle(handle, undoSize);
  turtle.penState.setShape(shape, world.shapes.get(shape));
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
      const cloned = world.addTurtle(Object.assign(copy, original), turtle.firstUndoSize);
      cloned.copyFrom(turtle);
      cloned.appear();
      return copy;
    },
  },
];
