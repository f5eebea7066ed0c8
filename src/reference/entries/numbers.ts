import type { Group } from "../entry.ts";

export const numbers: Group = {
  title: "reference.numbers",
  entries: [
    {
      owner: "standard",
      names: ["Number"],
      forms: ["(value): number"],
      description: {
        en: "Turns text into a number, or into `NaN` if it is not one.",
        zh: "把字符串转换成数，转换不了就得到 `NaN`。",
      },
      example: 'print(Number("12") + 1);',
    },
    {
      owner: "standard",
      names: ["parseInt"],
      forms: ["(text: string, base?: number): number"],
      description: {
        en: "Reads the whole number at the start of a text.",
        zh: "读出字符串开头的整数。",
      },
      example: 'print(parseInt("12 rows"));',
    },
    {
      owner: "standard",
      names: ["Infinity"],
      forms: [": number"],
      description: {
        en: "A number larger than every other, handy for a distance not yet known.",
        zh: "无穷大，比任何数都大，常用来表示还不知道的距离。",
      },
      example: "print(Math.min(Infinity, 7));",
    },
    {
      owner: "standard",
      names: ["Math"],
      forms: [": Math"],
      description: {
        en: "Holds JavaScript's mathematical functions.",
        zh: "包含 JavaScript 的数学函数。",
      },
      example: "print(Math.sqrt(49));",
    },
    {
      owner: "Math",
      names: ["floor"],
      forms: ["(x: number): number"],
      description: {
        en: "Rounds down to a whole number, so `Math.floor(a / b)` is Python's `a // b`.",
        zh: "向下取整；`Math.floor(a / b)` 相当于 Python 的整除 `a // b`。",
      },
      example: "print(Math.floor(7 / 2));",
    },
    {
      owner: "Math",
      names: ["ceil"],
      forms: ["(x: number): number"],
      description: { en: "Rounds up to a whole number.", zh: "向上取整。" },
      example: "print(Math.ceil(7 / 2));",
    },
    {
      owner: "Math",
      names: ["round"],
      forms: ["(x: number): number"],
      description: {
        en: "Rounds to the nearest whole number, with halves going up.",
        zh: "取最接近的整数，正好在中间时取较大的那个。",
      },
      example: "print(Math.round(2.6));",
    },
    {
      owner: "Math",
      names: ["abs"],
      forms: ["(x: number): number"],
      description: { en: "Gives a number's size without its sign.", zh: "返回一个数的绝对值。" },
      example: "print(Math.abs(3 - 8));",
    },
    {
      owner: "Math",
      names: ["sign"],
      forms: ["(x: number): number"],
      description: {
        en: "Gives 1 for a positive number, -1 for a negative one and 0 for zero.",
        zh: "正数返回 1，负数返回 -1，零返回 0。",
      },
      example: "print(Math.sign(-8));",
    },
    {
      owner: "Math",
      names: ["min"],
      forms: ["(...numbers: number[]): number"],
      description: {
        en: "Gives the smallest of some numbers; for an array, write `Math.min(...array)`.",
        zh: "返回几个数中的最小值；对数组要写成 `Math.min(...array)`。",
      },
      example: "print(Math.min(4, 2, 9));",
    },
    {
      owner: "Math",
      names: ["max"],
      forms: ["(...numbers: number[]): number"],
      description: {
        en: "Gives the largest of some numbers; for an array, write `Math.max(...array)`.",
        zh: "返回几个数中的最大值；对数组要写成 `Math.max(...array)`。",
      },
      example: "print(Math.max(4, 2, 9));",
    },
    {
      owner: "Math",
      names: ["sqrt"],
      forms: ["(x: number): number"],
      description: { en: "Gives a number's square root.", zh: "返回一个数的算术平方根。" },
      example: "print(Math.sqrt(2));",
    },
    {
      owner: "Math",
      names: ["sin"],
      forms: ["(radians: number): number"],
      description: {
        en: "Gives the sine of an angle that is measured in radians.",
        zh: "返回一个角的正弦值，角的单位是弧度。",
      },
      example: "for (let x = 0; x < 250; x += 5) goto(x, 60 * Math.sin(x / 20));",
    },
    {
      owner: "Math",
      names: ["cos"],
      forms: ["(radians: number): number"],
      description: {
        en: "Gives the cosine of an angle that is measured in radians.",
        zh: "返回一个角的余弦值，角的单位是弧度。",
      },
      example: "print(Math.cos(Math.PI));",
    },
    {
      owner: "Math",
      names: ["PI"],
      forms: [": number"],
      description: { en: "The number π, about 3.14.", zh: "圆周率 π，约等于 3.14。" },
      example: "print(Math.PI);",
    },
    {
      owner: "Math",
      names: ["random"],
      forms: ["(): number"],
      description: {
        en: "Does the same as `random.random`, and follows the same seed.",
        zh: "作用和 `random.random` 相同，用的也是同一个种子。",
      },
      example: "print(Math.random());",
    },
    {
      owner: "Number",
      names: ["toFixed"],
      forms: ["(digits?: number): string"],
      description: {
        en: "Writes a number as text with so many decimal places.",
        zh: "把一个数保留若干位小数，返回字符串。",
      },
      example: "print(Math.PI.toFixed(2));",
    },
  ],
};
