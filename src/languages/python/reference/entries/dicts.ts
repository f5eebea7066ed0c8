import type { Group } from "../entry.ts";

export const dicts: Group = {
  title: "reference.dicts",
  entries: [
    {
      owner: "builtins",
      names: ["set"],
      forms: ["()", "(items)"],
      type: "set",
      description: {
        en: "Makes a collection that holds each value only once, and that `in` searches quickly.",
        zh: "创建一个集合：相同的值只保留一个，用 `in` 查找很快。",
      },
      example: "print(set([1, 2, 2, 3]))",
    },
    {
      owner: "set",
      names: ["add"],
      forms: ["(value)"],
      description: {
        en: "Puts a value in the set, unless it is there already; a cell must be a tuple, not a list.",
        zh: "把一个值加入集合，已经有了就不再重复；格子要写成元组，不能是列表。",
      },
      example: "seen = set()\nseen.add((2, 3))\nprint((2, 3) in seen)",
    },
    {
      owner: "set",
      names: ["remove"],
      forms: ["(value)"],
      description: {
        en: "Takes out a value, which must be in the set.",
        zh: "从集合里删除一个值；集合里没有就会报错。",
      },
      example: "seen = {1, 2}\nseen.remove(1)\nprint(seen)",
    },
    {
      owner: "set",
      names: ["discard"],
      forms: ["(value)"],
      description: {
        en: "Takes out a value, if it is in the set.",
        zh: "从集合里删除一个值；集合里没有也不报错。",
      },
      example: "seen = {1, 2}\nseen.discard(5)\nprint(seen)",
    },
    {
      owner: "set",
      names: ["update"],
      forms: ["(items)"],
      description: { en: "Puts each of these items in the set.", zh: "把给出的元素逐个加入集合。" },
      example: "seen = {1}\nseen.update([1, 2])\nprint(seen)",
    },
    {
      owner: "builtins",
      names: ["dict"],
      forms: ["()", "(pairs)"],
      type: "dict",
      description: {
        en: "Makes a dictionary, which keeps a value under each key.",
        zh: "创建一个字典，每个键对应一个值。",
      },
      example: 'steps = dict([("U", -1), ("D", 1)])\nprint(steps["U"])',
    },
    {
      owner: "dict",
      names: ["get"],
      forms: ["(key)", "(key, default)"],
      description: {
        en: "Gives the value under a key or, if there is none, `default` or `None`.",
        zh: "返回某个键对应的值；没有这个键就返回 `default` 或 `None`。",
      },
      example: 'steps = {"U": -1}\nprint(steps.get("L", 0))',
    },
    {
      owner: "dict",
      names: ["keys"],
      forms: ["()"],
      description: {
        en: "Goes through the keys, in the order that they were added.",
        zh: "按加入的顺序遍历所有的键。",
      },
      example: 'print(list({"U": -1, "D": 1}.keys()))',
    },
    {
      owner: "dict",
      names: ["values"],
      forms: ["()"],
      description: { en: "Goes through the values.", zh: "遍历所有的值。" },
      example: 'print(list({"U": -1, "D": 1}.values()))',
    },
    {
      owner: "dict",
      names: ["items"],
      forms: ["()"],
      description: {
        en: "Goes through the pairs `(key, value)`.",
        zh: "遍历所有的键值对 `(key, value)`。",
      },
      example: 'for way, step in {"U": -1, "D": 1}.items():\n    print(way, step)',
    },
    {
      owner: "dict",
      names: ["pop"],
      forms: ["(key)", "(key, default)"],
      description: {
        en: "Takes out a key, and gives the value that was under it.",
        zh: "删除一个键，并返回它对应的值。",
      },
      example: 'steps = {"U": -1, "D": 1}\nprint(steps.pop("U"), steps)',
    },
    {
      owner: "dict",
      names: ["setdefault"],
      forms: ["(key, default)"],
      description: {
        en: "Gives the value under a key, after putting `default` there if there is none.",
        zh: "返回某个键对应的值；没有这个键就先存入 `default`。",
      },
      example: "joined = {}\njoined.setdefault((0, 0), []).append((0, 1))\nprint(joined)",
    },
  ],
};
