import { StudentError } from "../../messages/message.ts";
import {
  checkNumber,
  checkPositive,
  checkSwitch,
  checkWhole,
  isGiven,
  type Arguments,
} from "../arguments.ts";
import type { Artist } from "../artist.ts";
import { countSides, walkArc } from "../circle.ts";
import { describeList } from "../describe.ts";
import type { World } from "../world.ts";
import type { TurtleCommand } from "./command.ts";

const DISTANCE = { parameters: ["distance"], required: 1 };
const ANGLE = { parameters: ["angle"], required: 1 };
const POINT = { parameters: ["x", "y"] };

export const motionCommands: TurtleCommand[] = [
  {
    names: ["forward", "fd"],
    ...DISTANCE,
    run: (artist, name, args) => artist.advance(checkNumber(name, args[0])),
  },
  {
    names: ["back", "backward", "bk"],
    ...DISTANCE,
    run: (artist, name, args) => artist.advance(-checkNumber(name, args[0])),
  },
  {
    names: ["left", "lt"],
    ...ANGLE,
    run: (artist, name, args) => artist.turn(checkDegrees(artist, name, args[0])),
  },
  {
    names: ["right", "rt"],
    ...ANGLE,
    run: (artist, name, args) => artist.turn(-checkDegrees(artist, name, args[0])),
  },
  {
    names: ["setheading", "seth"],
    ...ANGLE,
    run: (artist, name, args) => artist.face(checkDegrees(artist, name, args[0])),
  },
  {
    names: ["goto", "setpos", "setposition"],
    ...POINT,
    run(artist, name, args) {
      const pair = checkPair(name, args);
      artist.moveTo(checkNumber(name, pair[0]), checkNumber(name, pair[1]));
    },
  },
  {
    names: ["setx"],
    parameters: ["x"],
    required: 1,
    run: (artist, name, args) => artist.moveTo(checkNumber(name, args[0]), artist.pose.y),
  },
  {
    names: ["sety"],
    parameters: ["y"],
    required: 1,
    run: (artist, name, args) => artist.moveTo(artist.pose.x, checkNumber(name, args[0])),
  },
  {
    names: ["home"],
    run(artist) {
      artist.moveTo(0, 0);
      artist.face(0);
    },
  },
  {
    names: ["teleport"],
    parameters: ["x", "y", "fill_gap"],
    keywords: true,
    run(artist, name, args) {
      const pair = Array.isArray(args[0]) && !isGiven(args, 1) ? checkPair(name, [args[0]]) : args;
      artist.teleport(
        isGiven(pair, 0) ? checkNumber(name, pair[0]) : artist.pose.x,
        isGiven(pair, 1) ? checkNumber(name, pair[1]) : artist.pose.y,
        isGiven(args, 2) && checkSwitch(name, "fill_gap", args[2]),
      );
    },
  },
  {
    names: ["circle"],
    parameters: ["radius", "extent", "steps"],
    required: 1,
    keywords: true,
    run(artist, name, args) {
      const { navigator } = artist;
      const radius = checkNumber(name, args[0]);
      const extent = isGiven(args, 1) ? checkNumber(name, args[1]) : navigator.fullCircle;
      const sides = isGiven(args, 2)
        ? checkWhole(name, checkPositive(name, args[2]))
        : countSides(radius, extent / navigator.fullCircle);
      walkArc(artist, radius, navigator.toDegrees(extent), sides);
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

function checkDegrees(artist: Artist, name: string, angle: unknown): number {
  return artist.navigator.toDegrees(checkNumber(name, angle));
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
  const other = args.length === 1 ? world.findArtist(args[0]) : undefined;
  if (other) return other.pose;
  const pair = checkPair(name, args);
  return { x: checkNumber(name, pair[0]), y: checkNumber(name, pair[1]) };
}
