import type { Group } from "../entry.ts";

export const collections: Group = {
  title: "reference.collections",
  entries: [
    {
      owner: "standard",
      names: ["Set"],
      forms: ["(items?: any[]): Set"],
      description: {
        en: "With `new`, makes a collection that holds each value only once.",
        zh: "配合 `new` 创建一个集合，相同的值只保留一个。",
      },
      example: "print(new Set([1, 2, 2, 3]));",
    },
    {
      owner: "Set",
      names: ["add"],
      forms: ["(value): Set"],
      description: {
        en: "Puts a value in the set, unless it is there already.",
        zh: "把一个值加入集合，已经有了就不再重复。",
      },
      example: 'const seen = new Set(); seen.add("2,3"); print(seen);',
    },
    {
      owner: "Set",
      names: ["has"],
      forms: ["(value): boolean"],
      description: {
        en: "Tells whether a value is in the set; store a cell as text or a number, since a new `[r, c]` is never found.",
        zh: "判断集合里有没有某个值；格子要存成字符串或数，因为新写的 `[r, c]` 永远找不到。",
      },
      example: 'const seen = new Set(["2,3"]); print(seen.has("2,3"));',
    },
    {
      owner: "Set",
      names: ["delete"],
      forms: ["(value): boolean"],
      description: { en: "Takes a value out of the set.", zh: "从集合里删除一个值。" },
      example: "const seen = new Set([1, 2]); seen.delete(1); print(seen);",
    },
    {
      owner: "Set",
      names: ["size"],
      forms: [": number"],
      description: { en: "How many values the set holds.", zh: "集合里值的个数。" },
      example: "print(new Set([1, 2, 2]).size);",
    },
    {
      owner: "standard",
      names: ["Map"],
      forms: ["(pairs?: any[][]): Map"],
      description: {
        en: "With `new`, makes a table that looks up values by key, like Python's `dict`.",
        zh: "配合 `new` 创建一个按键查值的映射，相当于 Python 的字典。",
      },
      example: 'print(new Map([["a", 1], ["b", 2]]));',
    },
    {
      owner: "Map",
      names: ["set"],
      forms: ["(key, value): Map"],
      description: {
        en: "Stores a value under a key, in place of any earlier one.",
        zh: "把值存到某个键下，原来的值会被替换。",
      },
      example: 'const steps = new Map(); steps.set("2,3", 7); print(steps);',
    },
    {
      owner: "Map",
      names: ["get"],
      forms: ["(key): any"],
      description: {
        en: "Gives the value stored under a key, or `undefined` if there is none.",
        zh: "返回某个键对应的值，没有就返回 `undefined`。",
      },
      example: 'const steps = new Map([["2,3", 7]]); print(steps.get("2,3"));',
    },
    {
      owner: "Map",
      names: ["has"],
      forms: ["(key): boolean"],
      description: { en: "Tells whether the map has a key.", zh: "判断映射里有没有某个键。" },
      example: 'const steps = new Map([["2,3", 7]]); print(steps.has("0,0"));',
    },
    {
      owner: "Map",
      names: ["delete"],
      forms: ["(key): boolean"],
      description: {
        en: "Takes a key and its value out of the map.",
        zh: "从映射里删除一个键和它的值。",
      },
      example: 'const steps = new Map([["2,3", 7]]); steps.delete("2,3"); print(steps.size);',
    },
    {
      owner: "Map",
      names: ["size"],
      forms: [": number"],
      description: { en: "How many keys the map has.", zh: "映射里键的个数。" },
      example: 'print(new Map([["a", 1]]).size);',
    },
    {
      owner: "Map",
      names: ["keys"],
      forms: ["(): Iterable"],
      description: {
        en: "Gives the map's keys, in the order they were added.",
        zh: "按加入的顺序给出映射里所有的键。",
      },
      example: 'print([...new Map([["a", 1], ["b", 2]]).keys()]);',
    },
    {
      owner: "Map",
      names: ["values"],
      forms: ["(): Iterable"],
      description: {
        en: "Gives the map's values, in the order their keys were added.",
        zh: "按加入的顺序给出映射里所有的值。",
      },
      example: 'print([...new Map([["a", 1], ["b", 2]]).values()]);',
    },
  ],
};
