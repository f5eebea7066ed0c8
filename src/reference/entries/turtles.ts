import type { Group } from "../entry.ts";

export const turtles: Group = {
  title: "reference.turtles",
  entries: [
    {
      owner: "module",
      names: ["Turtle", "Pen"],
      forms: [
        "(shape?: string, undobuffersize?: number, visible?: boolean): Turtle",
        "(options: { shape?: string; visible?: boolean }): Turtle",
      ],
      isClass: true,
      description: {
        en: "Makes another turtle, with its own place and pen and all the same commands.",
        zh: "再创建一只海龟：它有自己的位置和画笔，命令完全一样。",
      },
      example: "const t = Turtle(); t.left(90); t.forward(100); forward(100);",
    },
    {
      owner: "global",
      names: ["tt", "turtle"],
      forms: [": TurtleModule"],
      description: {
        en: "Holds every turtle command, for those who write them after a dot as in Python.",
        zh: "包含全部海龟命令，可以像在 Python 里那样加个点来调用。",
      },
      example: "tt.forward(100);",
    },
    {
      owner: "turtle",
      names: ["hideturtle", "ht"],
      forms: ["(): void"],
      description: {
        en: "Makes the turtle invisible, though it still draws.",
        zh: "隐藏海龟，它仍然可以画图。",
      },
      example: "hideturtle(); circle(80);",
    },
    {
      owner: "turtle",
      names: ["showturtle", "st"],
      forms: ["(): void"],
      description: { en: "Makes a hidden turtle visible again.", zh: "让隐藏的海龟重新显示出来。" },
      example: "hideturtle(); forward(100); showturtle();",
    },
    {
      owner: "turtle",
      names: ["isvisible"],
      forms: ["(): boolean"],
      description: { en: "Tells whether the turtle can be seen.", zh: "判断海龟现在是否可见。" },
      example: "hideturtle(); print(isvisible());",
    },
    {
      owner: "turtle",
      names: ["shape"],
      forms: ["(name?: string): string"],
      description: {
        en: "Changes the turtle's look to one of the shapes that `getshapes` lists.",
        zh: "改变海龟的外形，可选的外形见 `getshapes`。",
      },
      example: 'shape("arrow"); forward(100);',
    },
    {
      owner: "turtle",
      names: ["clone"],
      forms: ["(): Turtle"],
      description: {
        en: "Makes a second turtle in the same place, with the same heading and pen.",
        zh: "复制出一只海龟，位置、朝向和画笔都与原来的相同。",
      },
      example: "const twin = clone(); twin.circle(50); circle(-50);",
    },
    {
      owner: "turtle",
      names: ["getturtle", "getpen"],
      forms: ["(): Turtle"],
      description: {
        en: "Gives the turtle itself, to keep in a variable or pass to a function.",
        zh: "返回海龟本身，方便存进变量或传给函数。",
      },
      example: "const t = getturtle(); t.forward(100);",
    },
    {
      owner: "screen",
      names: ["turtles"],
      forms: ["(): Turtle[]"],
      description: {
        en: "Gives an array of all the turtles on the screen.",
        zh: "返回屏幕上所有海龟组成的数组。",
      },
      example: "Turtle().circle(40); Turtle().circle(80); print(turtles().length);",
    },
    {
      owner: "screen",
      names: ["getshapes"],
      forms: ["(): string[]"],
      description: {
        en: "Gives the names of the shapes that a turtle can take.",
        zh: "返回海龟所有可选外形的名字。",
      },
      example: "print(getshapes());",
    },
  ],
};
