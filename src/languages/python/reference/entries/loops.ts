import type { Group } from "../entry.ts";

export const loops: Group = {
  title: "reference.loops",
  entries: [
    {
      owner: "builtins",
      names: ["range"],
      forms: ["(stop)", "(start, stop)", "(start, stop, step)"],
      description: {
        en: "Counts from 0, or from `start`, up to but not including `stop`.",
        zh: "从 0（或 `start`）开始数，数到 `stop` 之前为止。",
      },
      example: "for side in range(4):\n    forward(100)\n    left(90)",
    },
    {
      owner: "builtins",
      names: ["len"],
      forms: ["(items)"],
      description: {
        en: "Gives how many items a list, tuple, set or dictionary has, or how many characters a text has.",
        zh: "返回列表、元组、集合或字典里元素的个数，或者字符串的长度。",
      },
      example: "print(len([5, 6, 7]))",
    },
    {
      owner: "builtins",
      names: ["enumerate"],
      forms: ["(items, start=0)"],
      description: {
        en: "Goes through items, giving each with its index.",
        zh: "逐个取出元素，同时给出它的下标。",
      },
      example: 'for i, letter in enumerate("UD"):\n    print(i, letter)',
    },
    {
      owner: "builtins",
      names: ["zip"],
      forms: ["(*sequences)"],
      description: {
        en: "Goes through several lists side by side, until the shortest ends.",
        zh: "同时遍历几个列表，每次各取一个元素，到最短的那个结束为止。",
      },
      example: 'for letter, step in zip("UD", [-1, 1]):\n    print(letter, step)',
    },
    {
      owner: "builtins",
      names: ["reversed"],
      forms: ["(items)"],
      description: {
        en: "Goes through items from the last to the first, without changing them.",
        zh: "从最后一个到第一个倒着遍历，不改变原来的顺序。",
      },
      example: "print(list(reversed([1, 2, 3])))",
    },
    {
      owner: "builtins",
      names: ["sorted"],
      forms: ["(items, *, key=None, reverse=False)"],
      type: "list",
      description: {
        en: "Gives a new list of the items in order, or in the order of what `key` gives for each.",
        zh: "返回排好序的新列表；给出 `key` 时，按它对每个元素算出的值排序。",
      },
      example: 'print(sorted(["maze", "a", "the"], key=len))',
    },
    {
      owner: "builtins",
      names: ["map"],
      forms: ["(function, items)"],
      description: {
        en: "Goes through what a function gives for each item.",
        zh: "对每个元素调用一次函数，逐个给出结果。",
      },
      example: 'r, c = map(int, "3 4".split())\nprint(r + c)',
    },
    {
      owner: "builtins",
      names: ["min"],
      forms: ["(a, b, *others)", "(items, *, key=None)"],
      description: {
        en: "Gives the smallest of some values, or the item for which `key` gives the least.",
        zh: "返回最小的值；给出 `key` 时，返回让它的结果最小的那个元素。",
      },
      example: "print(min(4, 2, 9))",
    },
    {
      owner: "builtins",
      names: ["max"],
      forms: ["(a, b, *others)", "(items, *, key=None)"],
      description: {
        en: "Gives the largest of some values, or the item for which `key` gives the most.",
        zh: "返回最大的值；给出 `key` 时，返回让它的结果最大的那个元素。",
      },
      example: "print(max([4, 2, 9]))",
    },
    {
      owner: "builtins",
      names: ["sum"],
      forms: ["(numbers, start=0)"],
      description: { en: "Adds up some numbers.", zh: "求一组数的和。" },
      example: "print(sum([4, 2, 9]))",
    },
    {
      owner: "builtins",
      names: ["any"],
      forms: ["(items)"],
      description: {
        en: "Tells whether at least one item is true.",
        zh: "判断是不是至少有一个元素为真。",
      },
      example: "print(any(n > 8 for n in [4, 2, 9]))",
    },
    {
      owner: "builtins",
      names: ["all"],
      forms: ["(items)"],
      description: { en: "Tells whether every item is true.", zh: "判断是不是每个元素都为真。" },
      example: "print(all(n > 2 for n in [4, 2, 9]))",
    },
  ],
};
