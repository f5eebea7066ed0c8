import { absentFromScreen, absentFromTurtle } from "./commands/absent.ts";
import { checkArguments, type ScreenCommand, type TurtleCommand } from "./commands/command.ts";
import { drawingCommands } from "./commands/drawing.ts";
import { constructTurtle, identityCommands } from "./commands/identity.ts";
import { motionCommands } from "./commands/motion.ts";
import { penCommands } from "./commands/pen.ts";
import { dialogCommands, screenCommands } from "./commands/screen.ts";
import { createShapeClass, shapeCommands, shapeListCommands } from "./commands/shape.ts";
import type { Paper } from "./paper.ts";
import { World } from "./world.ts";

type Members = Record<string, unknown>;

export const TURTLE_COMMANDS: TurtleCommand[] = [
  ...motionCommands,
  ...penCommands,
  ...drawingCommands,
  ...shapeCommands,
  ...identityCommands,
  ...absentFromTurtle,
];
export const SCREEN_COMMANDS: ScreenCommand[] = [
  ...screenCommands,
  ...shapeListCommands,
  ...dialogCommands,
  ...absentFromScreen,
];

/** Python's `turtle` module, for one run. */
export function createTurtleModule(
  paper: Paper,
  ask: World["ask"],
  warnOnce: World["warnOnce"],
): Members {
  // Functions and not classes, because Python programs call them without `new`.
  function Turtle(this: object, ...args: unknown[]): object {
    const handle = new.target ? this : (Object.create(methods) as object);
    constructTurtle(world, handle, args);
    return handle;
  }

  function Screen(): object {
    return screen;
  }

  const methods = Turtle.prototype as Members;
  const screen = Object.create(Screen.prototype as object) as Members;
  const world = new World(paper, ask, warnOnce, screen, methods);

  for (const command of SCREEN_COMMANDS) {
    for (const name of command.names) {
      screen[name] = (...args: unknown[]) =>
        command.run(world, name, checkArguments(command, name, args), world);
    }
  }

  const members: Members = { ...screen, Turtle, Pen: Turtle, Screen, Shape: createShapeClass() };
  defineInherited(methods, "screen", screen);
  for (const command of TURTLE_COMMANDS) {
    for (const name of command.names) {
      members[name] = (...args: unknown[]) =>
        command.run(world.defaultTurtle, name, checkArguments(command, name, args), world);
      defineInherited(methods, name, function (this: unknown, ...args: unknown[]) {
        const turtle = world.checkTurtle(name, this);
        return command.run(turtle, name, checkArguments(command, name, args), world);
      });
    }
  }
  return members;
}

/** Like a class's methods, these stay out of `for … in`. */
function defineInherited(prototype: object, name: string, value: unknown): void {
  Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
}
