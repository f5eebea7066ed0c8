import type { Group } from "../entry.ts";

export const random: Group = {
  title: "reference.random",
  entries: [
    {
      owner: "global",
      names: ["random"],
      forms: [": Random"],
      description: {
        en: "Holds the functions of chance, which give the same numbers whenever the seed is the same.",
        zh: "包含各种随机函数；只要种子相同，得到的随机数就相同。",
      },
      example: "print(random.randint(1, 6));",
    },
    {
      owner: "Random",
      names: ["randint"],
      forms: ["(low: number, high: number): number"],
      description: {
        en: "Picks a whole number from `low` to `high`, both included.",
        zh: "随机取一个从 `low` 到 `high` 的整数，两端都可能取到。",
      },
      example: "print(random.randint(1, 6));",
    },
    {
      owner: "Random",
      names: ["randrange"],
      forms: ["(stop: number): number", "(start: number, stop: number, step?: number): number"],
      description: {
        en: "Picks a whole number from 0, or from `start`, up to but not including `stop`.",
        zh: "随机取一个从 0（或 `start`）起、小于 `stop` 的整数。",
      },
      example: "print(random.randrange(10));",
    },
    {
      owner: "Random",
      names: ["random"],
      forms: ["(): number"],
      description: {
        en: "Picks a decimal that is at least 0 and less than 1.",
        zh: "随机取一个大于等于 0、小于 1 的小数。",
      },
      example: "print(random.random());",
    },
    {
      owner: "Random",
      names: ["uniform"],
      forms: ["(low: number, high: number): number"],
      description: {
        en: "Picks a decimal between `low` and `high`.",
        zh: "随机取一个 `low` 和 `high` 之间的小数。",
      },
      example: "circle(random.uniform(40, 120));",
    },
    {
      owner: "Random",
      names: ["gauss", "normalvariate"],
      forms: ["(mu?: number, sigma?: number): number"],
      description: {
        en: "Picks a decimal near `mu`: about two in three are within `sigma` of it.",
        zh: "按正态分布随机取一个 `mu` 附近的小数，约三分之二的结果与它相差不超过 `sigma`。",
      },
      example: "circle(random.gauss(80, 10));",
    },
    {
      owner: "Random",
      names: ["triangular"],
      forms: ["(low?: number, high?: number, mode?: number): number"],
      description: {
        en: "Picks a decimal between `low` and `high`, most often near `mode`, or else the middle.",
        zh: "随机取一个 `low` 和 `high` 之间的小数，越靠近 `mode`（默认是正中间）越容易取到。",
      },
      example: "circle(random.triangular(40, 120, 50));",
    },
    {
      owner: "Random",
      names: ["expovariate"],
      forms: ["(lambd?: number): number"],
      description: {
        en: "Picks a positive decimal, more often small than large, that averages `1 / lambd`.",
        zh: "按指数分布随机取一个正的小数，越小越容易取到，平均值是 `1 / lambd`。",
      },
      example: "print(random.expovariate(0.5));",
    },
    {
      owner: "Random",
      names: ["choice"],
      forms: ["<T>(items: ArrayLike<T>): T"],
      description: {
        en: "Picks one item of an array, or one character of a text.",
        zh: "从数组里随机取一个元素，或从字符串里随机取一个字符。",
      },
      example: 'dot(120, random.choice(["red", "gold", "blue"]));',
    },
    {
      owner: "Random",
      names: ["shuffle"],
      forms: ["<T>(items: T[]): T[]"],
      description: {
        en: "Puts an array's items in a random order, and gives back that same array.",
        zh: "就地打乱数组的顺序，并返回这个数组本身。",
      },
      example: "print(random.shuffle([1, 2, 3, 4]));",
    },
    {
      owner: "Random",
      names: ["sample"],
      forms: ["<T>(items: ArrayLike<T>, k: number | { k: number }): T[]"],
      description: {
        en: "Picks `k` items, never the same one twice.",
        zh: "随机抽取 `k` 个元素，不会重复抽到同一个。",
      },
      example: "print(random.sample([1, 2, 3, 4, 5], 3));",
    },
    {
      owner: "Random",
      names: ["choices"],
      forms: [
        "<T>(items: ArrayLike<T>, options?: { weights?: number[]; k?: number }): T[]",
        "<T>(items: ArrayLike<T>, weights: number[], k?: number | { k: number }): T[]",
      ],
      description: {
        en: "Picks `k` items with repeats allowed, favouring those with larger `weights`.",
        zh: "随机抽取 `k` 次，可以重复；`weights` 里权重越大的越容易抽到。",
      },
      example: 'print(random.choices(["H", "T"], { k: 5 }));',
    },
    {
      owner: "Random",
      names: ["seed"],
      forms: ["(seed?: number): void"],
      description: {
        en: "Starts the random numbers again from a seed, or from the page's seed if you give none.",
        zh: "用指定的种子重新开始生成随机数；不带参数时用页面上的种子。",
      },
      example: "random.seed(42); print(random.randint(1, 100));",
    },
    {
      owner: "Random",
      names: ["getrandbits"],
      forms: ["(count: number): number"],
      description: {
        en: "Picks a whole number made of `count` random binary digits, 53 at most.",
        zh: "随机生成一个由 `count` 个二进制位组成的整数，最多 53 位。",
      },
      example: "print(random.getrandbits(8));",
    },
  ],
};
