import type { Group } from "../entry.ts";

export const text: Group = {
  title: "reference.text",
  entries: [
    {
      owner: "builtins",
      names: ["str"],
      forms: ["(value)"],
      type: "str",
      description: { en: "Turns any value into text.", zh: "把任意值转换成字符串。" },
      example: "print(str(1) + str(2))",
    },
    {
      owner: "str",
      names: ["split"],
      forms: ["(sep=None)"],
      type: "list[str]",
      description: {
        en: "Cuts the text at each `sep`, or else at spaces, and gives a list of the pieces.",
        zh: "按 `sep`（默认按空白）把字符串拆开，返回各段组成的列表。",
      },
      example: 'print("1 0 1".split())',
    },
    {
      owner: "str",
      names: ["splitlines"],
      forms: ["()"],
      type: "list[str]",
      description: { en: "Gives a list of the text's lines.", zh: "返回字符串的各行组成的列表。" },
      example: 'print("101\\n001".splitlines())',
    },
    {
      owner: "str",
      names: ["join"],
      forms: ["(texts)"],
      type: "str",
      description: {
        en: "Joins some texts into one, with this text between them.",
        zh: "用这个字符串把若干个字符串连接成一个。",
      },
      example: 'print("-".join(["U", "R", "D"]))',
    },
    {
      owner: "str",
      names: ["strip"],
      forms: ["()", "(characters)"],
      type: "str",
      description: {
        en: "Gives the text without the spaces and line breaks, or else these characters, at its two ends.",
        zh: "去掉字符串两端的空格和换行（或指定的字符），返回新字符串。",
      },
      example: 'print("  maze  ".strip() + "!")',
    },
    {
      owner: "str",
      names: ["replace"],
      forms: ["(old, new)"],
      type: "str",
      description: {
        en: "Gives the text with every `old` changed to `new`.",
        zh: "把所有的 `old` 换成 `new`，返回新字符串。",
      },
      example: 'print("1 0 1".replace("1", "#"))',
    },
    {
      owner: "str",
      names: ["find"],
      forms: ["(part)"],
      description: {
        en: "Gives the index where `part` first begins in the text, or -1 if it is not there.",
        zh: "返回 `part` 第一次出现的下标，没有就返回 -1。",
      },
      example: 'print("URDL".find("D"))',
    },
    {
      owner: "str",
      names: ["count"],
      forms: ["(part)"],
      description: {
        en: "Gives how many times `part` is in the text.",
        zh: "返回 `part` 在字符串里出现的次数。",
      },
      example: 'print("10101".count("1"))',
    },
    {
      owner: "str",
      names: ["startswith"],
      forms: ["(part)"],
      description: {
        en: "Tells whether the text begins with `part`.",
        zh: "判断字符串是不是以 `part` 开头。",
      },
      example: 'print("maze".startswith("ma"))',
    },
    {
      owner: "str",
      names: ["endswith"],
      forms: ["(part)"],
      description: {
        en: "Tells whether the text ends with `part`.",
        zh: "判断字符串是不是以 `part` 结尾。",
      },
      example: 'print("maze.txt".endswith(".txt"))',
    },
    {
      owner: "str",
      names: ["upper"],
      forms: ["()"],
      type: "str",
      description: {
        en: "Gives the text in capital letters.",
        zh: "返回全部换成大写字母的字符串。",
      },
      example: 'print("urdl".upper())',
    },
    {
      owner: "str",
      names: ["lower"],
      forms: ["()"],
      type: "str",
      description: { en: "Gives the text in small letters.", zh: "返回全部换成小写字母的字符串。" },
      example: 'print("URDL".lower())',
    },
    {
      owner: "str",
      names: ["isdigit"],
      forms: ["()"],
      description: {
        en: "Tells whether the text is one or more digits and nothing else.",
        zh: "判断字符串是不是非空，而且全由数字组成。",
      },
      example: 'print("42".isdigit())',
    },
    {
      owner: "str",
      names: ["format"],
      forms: ["(*values)"],
      type: "str",
      description: {
        en: "Gives the text with a value in place of each `{}`.",
        zh: "把每个 `{}` 依次换成给出的值，返回新字符串。",
      },
      example: 'print("row {}, column {}".format(2, 3))',
    },
  ],
};
