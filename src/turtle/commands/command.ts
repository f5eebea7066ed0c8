import { StudentError } from "../../messages/message.ts";
import { isOptions, placeKeywords, type Arguments } from "../arguments.ts";
import type { RawTurtle } from "../raw-turtle.ts";
import type { World } from "../world.ts";

export interface ParameterList {
  /** CPython's names, but for `r, g, b`, which stand for its `*args`. None by default. */
  parameters?: readonly string[];
  /** How many parameters must be given; 0 by default. */
  required?: number;
  /** Whether a last `{ … }` is a value. Otherwise it stands for keyword arguments. */
  isValue?: (object: object, index: number) => boolean;
  /** Gets its arguments as they came, because it ignores them or takes keywords of any name. */
  isUnchecked?: boolean;
}

/** A function of Python's turtle. `run` is told which of its names the student used. */
export interface Command<Target> extends ParameterList {
  names: readonly string[];
  run: (target: Target, name: string, args: Arguments, world: World) => unknown;
}

export type TurtleCommand = Command<RawTurtle>;
export type ScreenCommand = Command<World>;

const NO_PARAMETERS: readonly string[] = [];

/** Checks how many arguments there are, and returns them by position. */
export function checkArguments(
  signature: ParameterList,
  name: string,
  given: Arguments,
): Arguments {
  const { parameters = NO_PARAMETERS, required = 0 } = signature;
  if (signature.isUnchecked) return given;
  if (isArrayCallback(given)) {
    return checkArguments(signature, name, given.slice(0, Math.min(1, parameters.length)));
  }
  const args = endsInKeywords(signature, given) ? placeKeywords(name, given, parameters, 0) : given;
  if (args.length < required) {
    const needed = parameters.slice(0, required).join(", ");
    throw new StudentError("turtle.tooFew", { name, parameters: needed });
  }
  if (args.length > parameters.length) {
    const key = parameters.length === 0 ? "turtle.takesNothing" : "turtle.tooMany";
    throw new StudentError(key, { name, count: args.length, most: parameters.length });
  }
  return args;
}

function endsInKeywords({ parameters, isValue }: ParameterList, args: Arguments): boolean {
  const index = args.length - 1;
  if (index < 0 || !parameters) return false;
  const last = args[index];
  return isOptions(last) && !isValue?.(last, index);
}

/** `points.forEach(goto)` is correct code, though it also passes an index and the array. */
function isArrayCallback(args: Arguments): boolean {
  if (args.length !== 3) return false;
  const [item, index, array] = args;
  return Array.isArray(array) && typeof index === "number" && Object.is(array[index], item);
}
