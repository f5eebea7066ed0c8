import type { Group } from "../entry.ts";

export const text: Group = {
  title: "reference.text",
  entries: [
    {
      owner: "standard",
      names: ["String"],
      forms: ["(value): string"],
      description: { en: "Turns any value into text.", zh: "把任意值转换成字符串。" },
      example: "print(String(1) + String(2));",
    },
    {
      owner: "String",
      names: ["length"],
      forms: [": number"],
      description: { en: "How many characters the text has.", zh: "字符串里字符的个数。" },
      example: 'print("maze".length);',
    },
    {
      owner: "String",
      names: ["split"],
      forms: ["(separator: string): string[]"],
      description: {
        en: "Cuts the text at each separator, and gives an array of the pieces.",
        zh: "按分隔符把字符串拆开，返回各段组成的数组。",
      },
      example: 'print("1 0 1".split(" "));',
    },
    {
      owner: "String",
      names: ["trim"],
      forms: ["(): string"],
      description: {
        en: "Gives the text without the spaces and line breaks at its two ends.",
        zh: "去掉字符串两端的空格和换行，返回新字符串。",
      },
      example: 'print("  maze  ".trim() + "!");',
    },
    {
      owner: "String",
      names: ["trimEnd"],
      forms: ["(): string"],
      description: {
        en: "Gives the text without the spaces and line breaks at its end.",
        zh: "去掉字符串末尾的空格和换行，返回新字符串。",
      },
      example: 'print("maze  ".trimEnd() + "!");',
    },
    {
      owner: "String",
      names: ["includes"],
      forms: ["(part: string): boolean"],
      description: {
        en: "Tells whether the text contains another.",
        zh: "判断字符串里是否包含另一段文字。",
      },
      example: 'print("turtle".includes("urt"));',
    },
    {
      owner: "String",
      names: ["indexOf"],
      forms: ["(part: string): number"],
      description: {
        en: "Gives the index where a piece of text first appears, or -1 if it does not.",
        zh: "返回一段文字第一次出现的下标，找不到就返回 -1。",
      },
      example: 'print("##S#".indexOf("S"));',
    },
    {
      owner: "String",
      names: ["startsWith"],
      forms: ["(part: string): boolean"],
      description: {
        en: "Tells whether the text begins with another.",
        zh: "判断字符串是否以某段文字开头。",
      },
      example: 'print("turtle".startsWith("tur"));',
    },
    {
      owner: "String",
      names: ["slice"],
      forms: ["(start?: number, end?: number): string"],
      description: {
        en: "Gives the characters from `start` up to but not including `end`.",
        zh: "截取从 `start` 到 `end`（不含）的字符。",
      },
      example: 'print("turtle".slice(0, 3));',
    },
    {
      owner: "String",
      names: ["repeat"],
      forms: ["(count: number): string"],
      description: {
        en: "Gives the text repeated so many times.",
        zh: "返回把字符串重复若干次的结果。",
      },
      example: 'print("#".repeat(8));',
    },
    {
      owner: "String",
      names: ["replaceAll"],
      forms: ["(part: string, replacement: string): string"],
      description: {
        en: "Gives the text with every copy of one piece swapped for another.",
        zh: "把字符串里的某段文字全部替换掉，返回新字符串。",
      },
      example: 'print("1011".replaceAll("1", "#"));',
    },
    {
      owner: "String",
      names: ["match"],
      forms: ["(pattern: RegExp): string[]"],
      description: {
        en: "Gives what a regular expression finds in the text, or `null` if it finds nothing.",
        zh: "返回正则表达式在字符串里匹配到的内容，没有就返回 `null`。",
      },
      example: 'print("row 3, col 12".match(/[0-9]+/g));',
    },
  ],
};
