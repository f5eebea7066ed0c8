import type { Group } from "../entry.ts";

export const textIo: Group = {
  title: "reference.textIo",
  entries: [
    {
      owner: "global",
      names: ["print"],
      forms: ["(...values: any[]): void"],
      description: {
        en: "Shows values on one line of the console.",
        zh: "把若干个值输出到控制台，占一行。",
      },
      example: 'print("2 + 3 =", 2 + 3);',
    },
    {
      owner: "global",
      names: ["input"],
      forms: ["(prompt?: any): string"],
      description: {
        en: "Asks a question in the console, and gives the answer as text.",
        zh: "在控制台里提问，并把回答作为字符串返回。",
      },
      example: 'print("Hello,", input("Name?"));',
    },
    {
      owner: "global",
      names: ["param"],
      forms: [
        "(name: string, initial?: number, options?: ParamOptions): number",
        "(name: string, initial: string, options?: ParamOptions): string",
        "(name: string, initial: boolean, options?: ParamOptions): boolean",
      ],
      description: {
        en: "Puts a control above the picture and gives its value; the options are `min`, `max`, `step` and `choices`.",
        zh: "在画面上方放一个可以调节的控件，并返回它的值；选项有 `min`、`max`、`step` 和 `choices`。",
      },
      example: 'circle(param("radius", 80, { min: 10, max: 140 }));',
    },
    {
      owner: "screen",
      names: ["textinput"],
      forms: ["(title: string, prompt: string): string"],
      description: {
        en: "Asks the question `prompt` in the console, and gives the answer as text.",
        zh: "在控制台里提出问题 `prompt`，并把回答作为字符串返回。",
      },
      example: 'print("Hello,", textinput("", "Name?"));',
    },
    {
      owner: "screen",
      names: ["numinput"],
      forms: [
        "(title: string, prompt: string, initial?: number, minval?: number, maxval?: number): number",
        "(title: string, prompt: string, options: { default?: number; minval?: number; maxval?: number }): number",
      ],
      description: {
        en: "Asks the question `prompt` in the console, and gives the answer as a number.",
        zh: "在控制台里提出问题 `prompt`，并把回答作为数返回。",
      },
      example: 'circle(numinput("", "Radius?"));',
    },
    {
      owner: "global",
      names: ["console"],
      forms: [": Console"],
      description: {
        en: "Holds JavaScript's usual functions for printing.",
        zh: "包含 JavaScript 常用的输出函数。",
      },
      example: 'console.log("Hello");',
    },
    {
      owner: "Console",
      names: ["log", "info", "warn", "error", "debug", "table"],
      forms: ["(...values: any[]): void"],
      description: { en: "Does the same as `print`.", zh: "作用和 `print` 相同。" },
      example: 'console.log("2 + 3 =", 2 + 3);',
    },
  ],
};
