import { StudentError } from "../messages/message.ts";
import {
  checkNotNegative,
  checkNumber,
  checkPositive,
  checkWhole,
  isGiven,
  isList,
  placeKeywords,
  wrongArgument,
  type Arguments,
} from "./arguments.ts";
import { createRandomRefusals } from "./commands/absent.ts";
import { describeList } from "./describe.ts";
import {
  drawNormal,
  drawTriangular,
  pickDistinct,
  pickWeighted,
  shuffleInPlace,
} from "./sampling.ts";
import { Twister } from "./twister.ts";

type Weights = readonly number[] | null;

/** Python's `random` module. Every member works detached. */
export interface PythonRandom {
  /** With no seed, starts again from the run's own, since runs must be repeatable. */
  seed: (seed?: number | null) => void;
  random: () => number;
  randint: (low: number, high: number) => number;
  randrange: (start: number, stop?: number | null, step?: number) => number;
  uniform: (low: number, high: number) => number;
  triangular: (low?: number, high?: number, mode?: number | null) => number;
  gauss: (mu?: number, sigma?: number) => number;
  normalvariate: (mu?: number, sigma?: number) => number;
  expovariate: (lambd?: number) => number;
  getrandbits: (count: number) => number;
  choice: <Item>(items: ArrayLike<Item>) => Item;
  choices: <Item>(
    items: ArrayLike<Item>,
    weights?: Weights | { weights?: Weights; k?: number },
    k?: number,
  ) => Item[];
  sample: <Item>(items: ArrayLike<Item>, k: number) => Item[];
  /** Works in place and returns the same array. */
  shuffle: <Item>(items: Item[]) => Item[];
}

/** Seeding costs about as much as handling this many elements. */
const SEEDING_COST = 300;
/** A JavaScript number holds no more bits exactly. */
const MOST_BITS = 53;

/** `spend` is told of bulk work before it is done, and may throw to prevent it. */
export function createRandom(
  seed: number,
  spend: (units: number) => void = () => {},
): PythonRandom {
  let twister = new Twister(seed);

  function checkSequence<Item>(name: string, items: ArrayLike<Item>): ArrayLike<Item> {
    if (typeof items === "string") {
      spend((items as string).length);
      // By code point, as in Python, so that an emoji stays whole.
      return Array.from(items);
    }
    if (isList(items)) return items;
    throw wrongArgument("random.sequence", name, items);
  }

  function checkNotEmpty<Item>(name: string, items: ArrayLike<Item>): ArrayLike<Item> {
    const sequence = checkSequence(name, items);
    if (sequence.length === 0) throw wrongArgument("random.empty", name, items);
    return sequence;
  }

  /** One of `count` places; `args` are only for the message. */
  function pickPlace(name: string, count: number, args: Arguments): number {
    if (count >= 1 && count <= Number.MAX_SAFE_INTEGER) return twister.below(count);
    const key = count < 1 ? "random.emptyRange" : "random.hugeRange";
    throw new StudentError(key, { name, value: describeList(args) });
  }

  return {
    ...createRandomRefusals(),

    seed(...args) {
      const next = isGiven(args, 0) ? checkWhole("random.seed", args[0]) : seed;
      spend(SEEDING_COST);
      twister = new Twister(next);
    },

    random: () => twister.fraction(),

    randint(...args) {
      const name = "random.randint";
      checkCount(name, args, 2, "low, high");
      const low = checkWhole(name, args[0]);
      const high = checkWhole(name, args[1]);
      if (low > high) throw new StudentError("random.backwards", { name, low, high });
      return low + pickPlace(name, high - low + 1, args);
    },

    randrange(...args) {
      const name = "random.randrange";
      checkCount(name, args, 1, "stop");
      const first = checkWhole(name, args[0]);
      if (!isGiven(args, 1) && !isGiven(args, 2)) return pickPlace(name, first, args);
      const stop = checkWhole(name, args[1]);
      const step = isGiven(args, 2) ? checkWhole(name, args[2]) : 1;
      if (step === 0) throw new StudentError("random.zeroStep", { name });
      return first + step * pickPlace(name, Math.ceil((stop - first) / step), args);
    },

    uniform(...args) {
      const name = "random.uniform";
      checkCount(name, args, 2, "low, high");
      const low = checkNumber(name, args[0]);
      return low + (checkNumber(name, args[1]) - low) * twister.fraction();
    },

    triangular(...args) {
      const defaults = { low: 0, high: 1, mode: NaN };
      const { low, high, mode } = checkNumbers("random.triangular", args, defaults);
      return drawTriangular(twister, low, high, mode);
    },

    gauss(...args) {
      const { mu, sigma } = checkNumbers("random.gauss", args, { mu: 0, sigma: 1 });
      return mu + sigma * twister.gaussian();
    },

    normalvariate(...args) {
      const { mu, sigma } = checkNumbers("random.normalvariate", args, { mu: 0, sigma: 1 });
      return mu + sigma * drawNormal(twister);
    },

    expovariate(...args) {
      const name = "random.expovariate";
      const { lambd } = checkNumbers(name, args, { lambd: 1 });
      return -Math.log(1 - twister.fraction()) / checkPositive(name, lambd);
    },

    getrandbits(count) {
      const name = "random.getrandbits";
      if (checkAmount(name, count) <= MOST_BITS) return twister.bits(count);
      throw wrongArgument("random.bits", name, count, { most: MOST_BITS });
    },

    choice(items) {
      const sequence = checkNotEmpty("random.choice", items);
      return sequence[twister.below(sequence.length)];
    },

    choices(...given) {
      const name = "random.choices";
      const items = checkNotEmpty(name, given[0]);
      const args = placeKeywords(name, given, ["population", "weights", "k"], 1);
      const length = isGiven(args, 2) ? checkAmount(name, args[2]) : 1;
      const isWeighted = isGiven(args, 1);
      spend(isWeighted ? length + items.length : length);
      if (!isWeighted) {
        return Array.from({ length }, () => items[Math.floor(twister.fraction() * items.length)]);
      }
      const totals = addUpWeights(name, args[1], items.length);
      return Array.from({ length }, () => items[pickWeighted(twister, totals)]);
    },

    sample(...given) {
      const name = "random.sample";
      const args = placeKeywords(name, given, ["population", "k"], 1);
      checkCount(name, args, 2, "items, k");
      const items = checkSequence(name, given[0]);
      const count = checkAmount(name, args[1]);
      if (count > items.length) {
        throw wrongArgument("random.sampleSize", name, count, { length: items.length });
      }
      spend(count);
      return pickDistinct(twister, items, count);
    },

    shuffle(items) {
      if (!isList(items)) throw wrongArgument("random.array", "random.shuffle", items);
      spend(items.length);
      shuffleInPlace(twister, items);
      return items;
    },
  };
}

function checkCount(name: string, args: Arguments, required: number, parameters: string): void {
  if (args.length < required) throw new StudentError("turtle.tooFew", { name, parameters });
}

/** Reads optional numbers, given by position or by name. */
function checkNumbers<Name extends string>(
  name: string,
  given: Arguments,
  defaults: Record<Name, number>,
): Record<Name, number> {
  const parameters = Object.keys(defaults) as Name[];
  const args = placeKeywords(name, given, parameters, 0);
  const numbers = { ...defaults };
  for (const [i, parameter] of parameters.entries()) {
    if (isGiven(args, i)) numbers[parameter] = checkNumber(name, args[i]);
  }
  return numbers;
}

function checkAmount(name: string, value: unknown): number {
  return checkWhole(name, checkNotNegative(name, value));
}

function addUpWeights(name: string, weights: unknown, length: number): number[] {
  if (Array.isArray(weights) && weights.length === length) {
    let total = 0;
    const totals = Array.from(weights, (weight) => (total += checkNotNegative(name, weight)));
    if (total > 0 && Number.isFinite(total)) return totals;
  }
  throw wrongArgument("random.weights", name, weights, { length });
}
