import type { Group } from "../entry.ts";

export const arrays: Group = {
  title: "reference.arrays",
  entries: [
    {
      owner: "standard",
      names: ["Array"],
      forms: ["(length: number): any[]"],
      description: {
        en: "Makes an array with so many empty places, ready for `fill`.",
        zh: "创建一个有若干空位的数组，通常接着用 `fill` 填上值。",
      },
      example: "print(Array(4).fill(0));",
    },
    {
      owner: "ArrayConstructor",
      names: ["from"],
      forms: ["(items, make?: (item, index) => any): any[]"],
      description: {
        en: "Builds a new array, calling `make` afresh for each place, so that every row of a grid is its own.",
        zh: "创建一个新数组，每个位置都单独调用一次 `make`，所以二维数组的各行互不影响。",
      },
      example: "print(Array.from({ length: 2 }, () => Array(3).fill(0)));",
    },
    {
      owner: "ArrayConstructor",
      names: ["isArray"],
      forms: ["(value): boolean"],
      description: { en: "Tells whether a value is an array.", zh: "判断一个值是不是数组。" },
      example: "print(Array.isArray([1, 2]));",
    },
    {
      owner: "Array",
      names: ["length"],
      forms: [": number"],
      description: { en: "How many items the array has.", zh: "数组里元素的个数。" },
      example: "print([5, 6, 7].length);",
    },
    {
      owner: "Array",
      names: ["push"],
      forms: ["(...items): number"],
      description: {
        en: "Adds items to the end of the array, like Python's `append`.",
        zh: "把元素添加到数组末尾，相当于 Python 的 `append`。",
      },
      example: "const stack = [1, 2]; stack.push(3); print(stack);",
    },
    {
      owner: "Array",
      names: ["pop"],
      forms: ["(): any"],
      description: {
        en: "Takes the last item out of the array and gives it, as a stack does.",
        zh: "取出并返回数组的最后一个元素，也就是出栈。",
      },
      example: "const stack = [1, 2, 3]; print(stack.pop(), stack);",
    },
    {
      owner: "Array",
      names: ["shift"],
      forms: ["(): any"],
      description: {
        en: "Takes the first item out of the array and gives it, as a queue does, like Python's `pop(0)`.",
        zh: "取出并返回数组的第一个元素，也就是出队，相当于 Python 的 `pop(0)`。",
      },
      example: "const queue = [1, 2, 3]; print(queue.shift(), queue);",
    },
    {
      owner: "Array",
      names: ["unshift"],
      forms: ["(...items): number"],
      description: { en: "Adds items to the front of the array.", zh: "把元素添加到数组开头。" },
      example: "const path = [2, 3]; path.unshift(1); print(path);",
    },
    {
      owner: "Array",
      names: ["at"],
      forms: ["(index: number): any"],
      description: {
        en: "Gives the item at an index, counting from the end if the index is negative.",
        zh: "返回指定下标的元素；下标为负数时从末尾倒着数。",
      },
      example: "print([5, 6, 7].at(-1));",
    },
    {
      owner: "Array",
      names: ["fill"],
      forms: ["(value, start?: number, end?: number): any[]"],
      description: {
        en: "Puts the very same value in every place of the array.",
        zh: "把数组的每个位置都填成同一个值。",
      },
      example: "print(Array(3).fill(false));",
    },
    {
      owner: "Array",
      names: ["includes"],
      forms: ["(value): boolean"],
      description: {
        en: "Tells whether the array holds a value; to look for a pair such as `[r, c]`, use `some`.",
        zh: "判断数组里有没有某个值；要找 `[r, c]` 这样的一对数，请用 `some`。",
      },
      example: "print([5, 6, 7].includes(6));",
    },
    {
      owner: "Array",
      names: ["indexOf"],
      forms: ["(value): number"],
      description: {
        en: "Gives the index where a value first appears, or -1 if it does not.",
        zh: "返回某个值第一次出现的下标，找不到就返回 -1。",
      },
      example: "print([5, 6, 7].indexOf(7));",
    },
    {
      owner: "Array",
      names: ["some"],
      forms: ["(test: (item, index) => boolean): boolean"],
      description: {
        en: "Tells whether at least one item passes a test.",
        zh: "判断是否至少有一个元素满足条件。",
      },
      example: "print([[0, 1], [2, 3]].some(([r, c]) => r === 2 && c === 3));",
    },
    {
      owner: "Array",
      names: ["every"],
      forms: ["(test: (item, index) => boolean): boolean"],
      description: {
        en: "Tells whether all the items pass a test.",
        zh: "判断是否所有元素都满足条件。",
      },
      example: "print([2, 4, 6].every((n) => n % 2 === 0));",
    },
    {
      owner: "Array",
      names: ["find"],
      forms: ["(test: (item, index) => boolean): any"],
      description: {
        en: "Gives the first item that passes a test, or `undefined` if none does.",
        zh: "返回第一个满足条件的元素，没有就返回 `undefined`。",
      },
      example: "print([3, 8, 12].find((n) => n > 5));",
    },
    {
      owner: "Array",
      names: ["findIndex"],
      forms: ["(test: (item, index) => boolean): number"],
      description: {
        en: "Gives the index of the first item that passes a test, or -1 if none does.",
        zh: "返回第一个满足条件的元素的下标，没有就返回 -1。",
      },
      example: "print([3, 8, 12].findIndex((n) => n > 5));",
    },
    {
      owner: "Array",
      names: ["filter"],
      forms: ["(test: (item, index) => boolean): any[]"],
      description: {
        en: "Gives a new array of the items that pass a test.",
        zh: "筛选出满足条件的元素，组成一个新数组。",
      },
      example: "print([3, 8, 12].filter((n) => n > 5));",
    },
    {
      owner: "Array",
      names: ["map"],
      forms: ["(change: (item, index) => any): any[]"],
      description: {
        en: "Gives a new array of what a function makes of each item.",
        zh: "对每个元素调用一次函数，把结果组成一个新数组。",
      },
      example: "print([1, 2, 3].map((n) => n * 10));",
    },
    {
      owner: "Array",
      names: ["forEach"],
      forms: ["(visit: (item, index) => void): void"],
      description: {
        en: "Calls a function for each item in turn, with no way to stop early.",
        zh: "依次对每个元素调用一次函数，中途不能停下。",
      },
      example: "[30, 60, 90].forEach((radius) => circle(radius));",
    },
    {
      owner: "Array",
      names: ["reduce"],
      forms: ["(combine: (total, item) => any, start?): any"],
      description: {
        en: "Combines all the items into one value, such as their sum.",
        zh: "把所有元素依次合并成一个值，比如求和。",
      },
      example: "print([1, 2, 3].reduce((sum, n) => sum + n, 0));",
    },
    {
      owner: "Array",
      names: ["slice"],
      forms: ["(start?: number, end?: number): any[]"],
      description: {
        en: "Copies the items from `start` up to but not including `end`.",
        zh: "复制从 `start` 到 `end`（不含）的元素，原数组不变。",
      },
      example: "print([5, 6, 7, 8].slice(1, 3));",
    },
    {
      owner: "Array",
      names: ["splice"],
      forms: ["(start: number, count?: number, ...items): any[]"],
      description: {
        en: "Takes `count` items out of the array at `start` and gives them as an array, putting any new items in their place.",
        zh: "从 `start` 起删除 `count` 个元素，并返回它们组成的数组；还可以在原处插入新元素。",
      },
      example: "const list = [5, 6, 7]; print(list.splice(1, 1), list);",
    },
    {
      owner: "Array",
      names: ["concat"],
      forms: ["(...arrays): any[]"],
      description: {
        en: "Gives a new array of these items followed by those of other arrays.",
        zh: "把几个数组首尾相接，得到一个新数组。",
      },
      example: "print([1, 2].concat([3, 4]));",
    },
    {
      owner: "Array",
      names: ["reverse"],
      forms: ["(): any[]"],
      description: {
        en: "Turns the array itself back to front.",
        zh: "就地把数组的顺序颠倒过来。",
      },
      example: "print([1, 2, 3].reverse());",
    },
    {
      owner: "Array",
      names: ["sort"],
      forms: ["(compare?: (a, b) => number): any[]"],
      description: {
        en: "Sorts the array itself, as text unless you pass a comparison such as `(a, b) => a - b`.",
        zh: "就地给数组排序；默认按字符串比较，给数排序要传入 `(a, b) => a - b`。",
      },
      example: "print([10, 9, 100].sort((a, b) => a - b));",
    },
    {
      owner: "Array",
      names: ["join"],
      forms: ["(separator?: string): string"],
      description: {
        en: "Joins the items into one text, with a separator between them.",
        zh: "用分隔符把所有元素连成一个字符串。",
      },
      example: 'print([1, 2, 3].join("-"));',
    },
    {
      owner: "Array",
      names: ["flat"],
      forms: ["(depth?: number): any[]"],
      description: {
        en: "Gives a new array with the inner arrays opened out.",
        zh: "把里层的数组展开，得到一个新数组。",
      },
      example: "print([[1, 2], [3, 4]].flat());",
    },
    {
      owner: "Array",
      names: ["flatMap"],
      forms: ["(change: (item, index) => any[]): any[]"],
      description: {
        en: "Makes an array from each item, and joins them all into one.",
        zh: "把每个元素变成一个数组，再把它们连成一个新数组。",
      },
      example: "print([1, 2].flatMap((n) => [n, -n]));",
    },
    {
      owner: "Array",
      names: ["entries"],
      forms: ["(): Iterable"],
      description: {
        en: "Gives each index with its item, for a `for … of` loop, like Python's `enumerate`.",
        zh: "在 `for … of` 循环里同时给出下标和元素，相当于 Python 的 `enumerate`。",
      },
      example: 'for (const [i, item] of ["a", "b"].entries()) print(i, item);',
    },
    {
      owner: "global",
      names: ["structuredClone"],
      forms: ["<T>(value: T): T"],
      description: {
        en: "Copies an array or object together with everything inside it.",
        zh: "深拷贝一个数组或对象，连里层的内容也一起复制。",
      },
      example: "const a = [[0]]; const b = structuredClone(a); b[0][0] = 1; print(a, b);",
    },
  ],
};
