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
import type { Point } from "../paper.ts";
import type { RawTurtle } from "../raw-turtle.ts";
import {
  checkShape,
  countCorners,
  isCompound,
  isImage,
  READY_SHAPES,
  SHAPE_TYPES,
  standInForImage,
} from "../shapes.ts";
import {
  modulo,
  RESIZE_MODES,
  resized,
  transformPoint,
  withMatrix,
  type Sizing,
} from "../sizing.ts";
import { checkArguments, type ScreenCommand, type TurtleCommand } from "./command.ts";

const ANGLE = { parameters: ["angle"], required: 1 };
const LONGEST_NAME = 100;

export const shapeCommands: TurtleCommand[] = [
  {
    names: ["shape"],
    parameters: ["name"],
    run(turtle, name, args, world) {
      if (isGetterCall(args)) return turtle.pen.shape;
      const shape = world.checkShapeName(name, args[0]);
      turtle.setShape(shape, world.shapes.get(shape));
    },
  },
  {
    names: ["resizemode"],
    parameters: ["rmode"],
    run(turtle, name, args) {
      const { sizing } = turtle.penState;
      if (isGetterCall(args)) return sizing.mode;
      turtle.setSizing({ ...sizing, mode: checkResizeMode(name, args[0]) });
    },
  },
  {
    names: ["shapesize", "turtlesize"],
    parameters: ["stretch_wid", "stretch_len", "outline"],
    run(turtle, name, args) {
      const { stretch, outline } = turtle.penState.sizing;
      if (args.every((arg) => arg === null)) return [...stretch, outline];
      const width = isGiven(args, 0) ? checkStretch(name, args[0]) : undefined;
      const length = isGiven(args, 1) ? checkStretch(name, args[1]) : width;
      resize(turtle, {
        stretch: [width ?? stretch[0], length ?? stretch[1]],
        outline: isGiven(args, 2) ? checkNotNegative(name, args[2]) : outline,
      });
    },
  },
  {
    names: ["shearfactor"],
    parameters: ["shear"],
    run(turtle, name, args) {
      if (isGetterCall(args)) return turtle.penState.sizing.shear;
      resize(turtle, { shear: checkNumber(name, args[0]) });
    },
  },
  {
    names: ["tiltangle"],
    parameters: ["angle"],
    run: (turtle, name, args) =>
      isGetterCall(args) ? tiltOf(turtle) : setTilt(turtle, checkNumber(name, args[0])),
  },
  {
    // Gone from CPython since 3.13, but still in many lessons.
    names: ["settiltangle"],
    ...ANGLE,
    run: (turtle, name, args) => setTilt(turtle, checkNumber(name, args[0])),
  },
  {
    names: ["tilt"],
    ...ANGLE,
    run: (turtle, name, args) => setTilt(turtle, checkNumber(name, args[0]) + tiltOf(turtle)),
  },
  {
    names: ["shapetransform"],
    parameters: ["t11", "t12", "t21", "t22"],
    run(turtle, name, args) {
      const { sizing } = turtle.penState;
      if (args.every((arg) => arg === null)) return [...sizing.matrix];
      const [a, b, c, d] = sizing.matrix.map((part, i) =>
        isGiven(args, i) ? checkNumber(name, args[i]) : part,
      );
      if (a * d - b * c === 0) throw new StudentError("turtle.flatShape", { name });
      turtle.setSizing(withMatrix(sizing, [a, b, c, d]));
    },
  },
  {
    names: ["get_shapepoly"],
    run({ pen: { shape, parts, matrix } }, _name, _args, { paper }) {
      const points = parts ? !isCompound(parts) && parts[0].points : READY_SHAPES.get(shape);
      if (!points) return null;
      paper.chargeForCorners(points.length);
      return points.map((point) => (matrix ? transformPoint(matrix, point) : [...point]));
    },
  },
  { names: ["begin_poly"], run: (turtle) => turtle.beginPolygon() },
  { names: ["end_poly"], run: (turtle) => turtle.endPolygon() },
  {
    names: ["get_poly"],
    run({ polygon }, _name, _args, { paper }) {
      if (!polygon) return null;
      paper.chargeForCorners(polygon.length);
      return polygon.map((point): Point => [...point]);
    },
  },
];

export const shapeListCommands: ScreenCommand[] = [
  { names: ["getshapes"], run: (world) => world.shapeNames },
  {
    names: ["register_shape", "addshape"],
    parameters: ["name", "shape"],
    required: 1,
    isValue: (object) => "type" in object,
    run(world, name, args) {
      const [shapeName] = args;
      const shape = args.length > 1 ? args[1] : null;
      if (typeof shapeName !== "string" || shapeName.length > LONGEST_NAME)
        throw wrongArgument("turtle.shapeName", name, shapeName, { most: LONGEST_NAME });
      // With a name alone, Python reads the file of that name.
      const isMissing = isImage(shape ?? shapeName);
      if (isMissing) world.warnOnce("turtle.image", name);
      const parts = isMissing
        ? standInForImage(world.shapes.size)
        : checkShape(name, shape, world.colorMode);
      world.paper.chargeForCorners(countCorners(parts));
      world.addShape(shapeName, parts);
    },
  },
];

/** Python's `Shape`, for one run. It only holds what it is given: `register_shape` checks that. */
export function createShapeClass(): unknown {
  interface Fields {
    type: string;
    data: unknown;
  }

  function Shape(this: Fields, ...given: unknown[]): Fields {
    const args = checkArguments({ parameters: ["type_", "data"], required: 1 }, "Shape", given);
    const shape = new.target ? this : (Object.create(Shape.prototype as object) as Fields);
    shape.type = checkOneOf("Shape", args[0], SHAPE_TYPES);
    shape.data = shape.type === "compound" ? [] : args[1];
    return shape;
  }

  function addcomponent(this: Fields | undefined, ...given: Arguments): void {
    const name = "addcomponent";
    const signature = { parameters: ["poly", "fill", "outline"], required: 2 };
    const [polygon, fill, outline] = checkArguments(signature, name, given);
    if (this?.type !== "compound" || !Array.isArray(this.data))
      throw new StudentError("turtle.notCompound", { name });
    this.data.push([polygon, fill, outline ?? fill]);
  }

  const method = { value: addcomponent, writable: true, configurable: true };
  Object.defineProperty(Shape.prototype, "addcomponent", method);
  return Shape;
}

export function checkResizeMode(name: string, mode: unknown): Sizing["mode"] {
  return checkOneOf(name, typeof mode === "string" ? mode.toLowerCase() : mode, RESIZE_MODES);
}

function checkStretch(name: string, value: unknown): number {
  if (value === 0) throw new StudentError("turtle.flatShape", { name });
  return checkNumber(name, value);
}

function resize(turtle: RawTurtle, changes: Partial<Sizing>): void {
  turtle.setSizing(resized(turtle.penState.sizing, { ...changes, mode: "user" }));
}

/** In the sketch's unit, and in the direction in which its headings grow. */
function tiltOf({ navigator, penState }: RawTurtle): number {
  const turns = (-penState.sizing.tilt / (2 * Math.PI)) * navigator.direction;
  // Rounded as headings are, so that a tilt of 30 reads back as 30.
  const degrees = Math.round(modulo(turns, 1) * 360 * 1e10) / 1e10;
  return (degrees % 360) / navigator.toDegrees(1);
}

function setTilt(turtle: RawTurtle, angle: number): void {
  const { navigator } = turtle;
  const radians = (-navigator.toDegrees(angle) * navigator.direction * Math.PI) / 180;
  resize(turtle, { tilt: modulo(radians, 2 * Math.PI) });
}
