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
