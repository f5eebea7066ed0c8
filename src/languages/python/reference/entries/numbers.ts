import type { Group } from "../entry.ts";

export const numbers: Group = {
  title: "reference.numbers",
  entries: [
    {
      owner: "builtins",
      names: ["int"],
      forms: ["(value)"],
      description: {
        en: "Turns text into a whole number, or cuts the decimals off a number.",
        zh: "把字符串转换成整数，或者去掉一个数的小数部分。",
      },
      example: 'print(int("12") + 1)',
    },
    {
      owner: "builtins",
      names: ["float"],
      forms: ["(value)"],
      description: {
        en: "Turns text or a whole number into a decimal.",
        zh: "把字符串或整数转换成小数（浮点数）。",
      },
      example: 'print(float("2.5") * 2)',
    },
    {
      owner: "builtins",
      names: ["abs"],
      forms: ["(x)"],
      description: { en: "Gives a number's size without its sign.", zh: "返回一个数的绝对值。" },
      example: "print(abs(3 - 8))",
    },
    {
      owner: "builtins",
      names: ["round"],
      forms: ["(number, ndigits=None)"],
      description: {
        en: "Rounds to the nearest whole number, or to `ndigits` decimal places, with halves going to the even side.",
        zh: "取最接近的整数，或保留 `ndigits` 位小数；正好在中间时取偶数。",
      },
      example: "print(round(2.6), round(3.14159, 2))",
    },
    {
      owner: "builtins",
      names: ["divmod"],
      forms: ["(a, b)"],
      type: "tuple",
      description: {
        en: "Gives the pair `(a // b, a % b)`.",
        zh: "同时返回商和余数 `(a // b, a % b)`。",
      },
      example: "r, c = divmod(17, 5)\nprint(r, c)",
    },
    {
      owner: "math",
      names: ["floor"],
      forms: ["(x)"],
      description: { en: "Rounds down to a whole number.", zh: "向下取整。" },
      example: "print(math.floor(3.5))",
    },
    {
      owner: "math",
      names: ["ceil"],
      forms: ["(x)"],
      description: { en: "Rounds up to a whole number.", zh: "向上取整。" },
      example: "print(math.ceil(3.5))",
    },
    {
      owner: "math",
      names: ["sqrt"],
      forms: ["(x)"],
      description: { en: "Gives a number's square root.", zh: "返回一个数的算术平方根。" },
      example: "print(math.sqrt(2))",
    },
    {
      owner: "math",
      names: ["hypot"],
      forms: ["(x, y)"],
      description: {
        en: "Gives the distance from (0, 0) to a point.",
        zh: "返回从 (0, 0) 到某个点的距离。",
      },
      example: "print(math.hypot(3, 4))",
    },
    {
      owner: "math",
      names: ["sin"],
      forms: ["(radians)"],
      description: {
        en: "Gives the sine of an angle that is measured in radians.",
        zh: "返回一个角的正弦值，角的单位是弧度。",
      },
      example: "for x in range(0, 250, 5):\n    goto(x, 60 * math.sin(x / 20))",
    },
    {
      owner: "math",
      names: ["cos"],
      forms: ["(radians)"],
      description: {
        en: "Gives the cosine of an angle that is measured in radians.",
        zh: "返回一个角的余弦值，角的单位是弧度。",
      },
      example: "print(math.cos(math.pi))",
    },
    {
      owner: "math",
      names: ["radians"],
      forms: ["(degrees)"],
      description: { en: "Turns an angle in degrees into radians.", zh: "把角度换算成弧度。" },
      example: "print(math.radians(180))",
    },
    {
      owner: "math",
      names: ["degrees"],
      forms: ["(radians)"],
      description: { en: "Turns an angle in radians into degrees.", zh: "把弧度换算成角度。" },
      example: "print(math.degrees(math.pi))",
    },
    {
      owner: "math",
      names: ["pi"],
      forms: [],
      description: { en: "The number π, about 3.14.", zh: "圆周率 π，约等于 3.14。" },
      example: "print(math.pi)",
    },
    {
      owner: "math",
      names: ["inf"],
      forms: [],
      description: {
        en: "A number larger than every other, handy for a distance not yet known.",
        zh: "无穷大，比任何数都大，常用来表示还不知道的距离。",
      },
      example: "print(min(math.inf, 7))",
    },
  ],
};
