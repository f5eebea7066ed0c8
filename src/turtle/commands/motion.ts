import { StudentError } from "../../messages/message.ts";
import {
  checkNumber,
  checkPositive,
  checkSwitch,
  checkWhole,
  isGiven,
  type Arguments,
} from "../arguments.ts";
import { describeList } from "../describe.ts";
import type { RawTurtle } from "../raw-turtle.ts";
import type { World } from "../world.ts";
import type { TurtleCommand } from "./command.ts";

const DISTANCE = { parameters: ["distance"], required: 1 };
const ANGLE = { parameters: ["angle"], required: 1 };
const POINT = { parameters: ["x", "y"] };

export const motionCommands: TurtleCommand[] = [
  {
    names: ["forward", "fd"],
    ...DISTANCE,
    run: (turtle, name, args) => turtle.advance(checkNumber(name, args[0])),
  },
  {
    names: ["back", "backward", "bk"],
    ...DISTANCE,
    run: (turtle, name, args) => turtle.advance(-checkNumber(name, args[0])),
  },
  {
    names: ["left", "lt"],
    ...ANGLE,
    run: (turtle, name, args) => turtle.turn(checkDegrees(turtle, name, args[0])),
  },
  {
    names: ["right", "rt"],
    ...ANGLE,
    run: (turtle, name, args) => turtle.turn(-checkDegrees(turtle, name, args[0])),
  },
  {
    names: ["setheading", "seth"],
    parameters: ["to_angle"],
    required: 1,
    run: (turtle, name, args) =>
      turtle.face(turtle.navigator.toHeading(checkNumber(name, args[0]))),
  },
  {
    names: ["goto", "setpos", "setposition"],
    ...POINT,
    run(turtle, name, args) {
      const pair = checkPair(name, args);
      turtle.moveTo(checkNumber(name, pair[0]), checkNumber(name, pair[1]));
    },
  },
  {
    names: ["setx"],
    parameters: ["x"],
    required: 1,
    run: (turtle, name, args) => turtle.moveTo(checkNumber(name, args[0]), turtle.pose.y),
  },
  {
    names: ["sety"],
    parameters: ["y"],
    required: 1,
    run: (turtle, name, args) => turtle.moveTo(turtle.pose.x, checkNumber(name, args[0])),
  },
  {
    names: ["home"],
    run(turtle) {
      turtle.moveTo(0, 0);
      turtle.face(turtle.navigator.toHeading(0));
    },
  },
  {
    names: ["teleport"],
    parameters: ["x", "y", "fill_gap"],
    run(turtle, name, args) {
      const pair = Array.isArray(args[0]) && !isGiven(args, 1) ? checkPair(name, [args[0]]) : args;
      turtle.teleport(
        isGiven(pair, 0) ? checkNumber(name, pair[0]) : turtle.pose.x,
        isGiven(pair, 1) ? checkNumber(name, pair[1]) : turtle.pose.y,
        isGiven(args, 2) && checkSwitch(name, "fill_gap", args[2]),
      );
    },
  },
  {
    names: ["circle"],
    parameters: ["radius", "extent", "steps"],
    required: 1,
    run(turtle, name, args) {
      const { navigator } = turtle;
      const radius = checkNumber(name, args[0]);
      const extent = isGiven(args, 1) ? checkNumber(name, args[1]) : navigator.fullCircle;
      const sides = isGiven(args, 2)
        ? checkWhole(name, checkPositive(name, args[2]))
        : countSides(radius, extent / navigator.fullCircle);
      turtle.asOneAction(() => walkArc(turtle, radius, navigator.toDegrees(extent), sides));
    },
  },
  { names: ["position", "pos"], run: ({ pose }) => [pose.x, pose.y] },
  { names: ["xcor"], run: ({ pose }) => pose.x },
  { names: ["ycor"], run: ({ pose }) => pose.y },
  { names: ["heading"], run: ({ navigator, pose }) => navigator.reportAngle(pose.heading) },
  {
    names: ["towards"],
    ...POINT,
    run({ navigator }, name, args, world) {
      const { x, y } = checkTarget(world, name, args);
      return navigator.reportAngle(navigator.bearingOf(x, y));
    },
  },
  {
    names: ["distance"],
    ...POINT,
    run({ navigator }, name, args, world) {
      const { x, y } = checkTarget(world, name, args);
      return navigator.distanceTo(x, y);
    },
  },
  {
    names: ["degrees"],
    parameters: ["fullcircle"],
    run({ navigator }, name, args) {
      navigator.fullCircle = isGiven(args, 0) ? checkPositive(name, args[0]) : 360;
    },
  },
  {
    names: ["radians"],
    run({ navigator }) {
      navigator.fullCircle = 2 * Math.PI;
    },
  },
];

function checkDegrees(turtle: RawTurtle, name: string, angle: unknown): number {
  return turtle.navigator.toDegrees(checkNumber(name, angle));
}

/** The two values of `x, y` or `[x, y]`, which may yet not be numbers. */
function checkPair(name: string, args: Arguments): Arguments {
  const first = args[0];
  if (!Array.isArray(first)) {
    if (args.length === 2) return args;
  } else if (first.length === 2 && !isGiven(args, 1)) {
    return first as Arguments;
  }
  throw new StudentError("turtle.point", { name, value: describeList(args) });
}

/** A point, or where another turtle is. */
function checkTarget(world: World, name: string, args: Arguments): { x: number; y: number } {
  const other = isGiven(args, 1) ? undefined : world.findTurtle(args[0]);
  if (other) return other.pose;
  const pair = checkPair(name, args);
  return { x: checkNumber(name, pair[0]), y: checkNumber(name, pair[1]) };
}

/** How many sides CPython gives an arc of this part of a whole circle. */
function countSides(radius: number, fraction: number): number {
  return 1 + Math.floor(Math.min(11 + Math.abs(radius) / 6, 59) * Math.abs(fraction));
}

/** Walks an arc as equal chords. The centre is to the left, or to the right if `radius` < 0. */
function walkArc(turtle: RawTurtle, radius: number, degrees: number, sides: number): void {
  const start = turtle.pose.heading;
  const sweep = radius < 0 ? -degrees : degrees;
  const bend = sweep / sides;
  const chord = 2 * radius * Math.sin((bend * Math.PI) / 360);
  for (let side = 0; side < sides; side++) {
    // The corners leave no marks of their own, so that playback glides round them.
    turtle.navigator.face(start + (side + 0.5) * bend);
    turtle.advance(chord);
  }
  turtle.face(start + sweep);
}
