import type { Group } from "../entry.ts";

export const pen: Group = {
  title: "reference.pen",
  entries: [
    {
      owner: "turtle",
      names: ["penup", "pu", "up"],
      forms: ["(): void"],
      description: {
        en: "Lifts the pen, so that the turtle moves without drawing.",
        zh: "抬笔，之后海龟移动时不画线。",
      },
      example: "forward(60); penup(); forward(60); dot(10);",
    },
    {
      owner: "turtle",
      names: ["pendown", "pd", "down"],
      forms: ["(): void"],
      description: {
        en: "Puts the pen down, so that the turtle draws again.",
        zh: "落笔，之后海龟移动时又会画线。",
      },
      example: "penup(); back(100); pendown(); circle(50);",
    },
    {
      owner: "turtle",
      names: ["isdown"],
      forms: ["(): boolean"],
      description: { en: "Tells whether the pen is down.", zh: "判断现在是不是落笔状态。" },
      example: "penup(); print(isdown());",
    },
    {
      owner: "turtle",
      names: ["pensize", "width"],
      forms: ["(width?: number): number"],
      description: {
        en: "Sets how thick the lines are; with empty brackets, gives the thickness.",
        zh: "设置线条的粗细；不带参数时返回现在的粗细。",
      },
      example: "pensize(12); forward(150);",
    },
    {
      owner: "turtle",
      names: ["pencolor"],
      forms: ["(color?: Color): Color", "(r: number, g: number, b: number): void"],
      description: {
        en: 'Sets the colour of lines, by name, as `"#ff8800"`, or as amounts of red, green and blue from 0 to 1.',
        zh: '设置线条的颜色：可以写颜色名、`"#ff8800"`，或者 0 到 1 之间的红、绿、蓝三个分量。',
      },
      example: 'pencolor("tomato"); circle(80);',
    },
    {
      owner: "turtle",
      names: ["color"],
      forms: ["(color?: Color, fill?: Color): Color[]", "(r: number, g: number, b: number): void"],
      description: {
        en: "Sets the colours of lines and fills together: one colour for both, or one for each.",
        zh: "同时设置线条和填充的颜色：给一种就共用，给两种就各用各的。",
      },
      example: 'color("navy", "gold"); begin_fill(); circle(80); end_fill();',
    },
  ],
};
