import { expect, test } from "vitest";
import { createRandom } from "../../src/turtle/random.ts";

// The expected values are CPython 3.11.7's after random.seed(7).
test.each([
  [(random) => random.choices("abcdef", null, 5), ["b", "a", "d", "a", "d"]],
  [(random) => random.choices("abc", [1, 0, 2.5], 6), ["c", "a", "c", "a", "c", "c"]],
  [(random) => random.choices("abc", { weights: [5, 1, 1], k: 6 }), ["a", "a", "a", "a", "a", "a"]],
  [(random) => random.choices([1, 2, 3]), [1]],
  [
    (random) => [0, 1, 32, 33, 53].map(random.getrandbits),
    [0, 0, 4071050724, 647892279, 434924069037136],
  ],
  [
    (random) => [1, 2 ** 32 - 1, 2 ** 32, 2 ** 53 - 1].map((stop) => random.randrange(stop)),
    [0, 4071050724, 647892279, 434924069037136],
  ],
  [(random) => random.sample("🐢迷宫ab", 5), ["宫", "迷", "a", "🐢", "b"]],
  [(random) => random.choice("RDLU"), "L"],
  [(random) => random.seed(2 ** 70) ?? random.random(), 0.2327882718301838],
])("matches CPython beyond the recordings, case %#", (draw, expected) => {
  expect(draw(createRandom(7))).toEqual(expected);
});

// Logarithms and sines may differ in their last digit from one library to another.
test.each([
  ["gauss", [], [-0.2558802884476004, 0.511431512516514, -0.2260961647831047]],
  ["gauss", [10, { sigma: 2 }], [9.4882394231048, 11.022863025033027, 9.54780767043379]],
  ["normalvariate", [10, 2], [9.288183500978857, 10.558306186877575, 10.194089545240002]],
  ["triangular", [], [0.4023883477644217, 0.27463537092343177, 0.5822288144449487]],
  ["triangular", [0, 10, 8], [5.089854731389982, 3.4738931926528993, 7.216284213027388]],
  ["triangular", [3, 3, 3], [3, 3, 3]],
  ["expovariate", [0.5], [0.7826296884696086, 0.3270369140109563, 2.1049912361418537]],
])("%s(%j) matches CPython, also after seeding again", (name, args, expected) => {
  const random = createRandom(1);
  random[name](...args);
  random.seed(7);
  for (const number of expected) expect(random[name](...args)).toBeCloseTo(number, 13);
});

test("a function that only Python has says so", () => {
  expect(() => createRandom(1).betavariate(1, 2)).toThrow("`random.betavariate` is part of Python");
});

test("seed() goes back to the run's own seed", () => {
  const { seed, random } = createRandom(5);
  const first = random();
  seed(6);
  expect(random()).not.toBe(first);
  seed();
  expect(random()).toBe(first);
});

test("shuffle works in place and returns the array, while sample leaves it alone", () => {
  const { shuffle, sample } = createRandom(0);
  const items = [0, 1, 2, 3];
  expect(shuffle(items)).toBe(items);
  sample(items, 4);
  expect(items).toEqual([2, 0, 1, 3]);
});

test("bulk work is charged", () => {
  const spent = [];
  const random = createRandom(1, (units) => spent.push(units));
  random.shuffle([1, 2, 3, 4, 5]);
  random.sample([1, 2, 3], 2);
  random.choices([1, 2], null, 7);
  random.seed(3);
  expect(spent).toEqual([5, 2, 7, 300]);
});

test("the budget can refuse work before it is done", () => {
  const random = createRandom(1, () => {
    throw new Error("over budget");
  });
  expect(() => random.choices([1], { k: 1e12 })).toThrow("over budget");
});
