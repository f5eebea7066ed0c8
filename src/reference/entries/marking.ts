import type { Group } from "../entry.ts";

export const marking: Group = {
  title: "reference.marking",
  entries: [
    {
      owner: "turtle",
      names: ["fillcolor"],
      forms: ["(color?: Color): Color", "(r: number, g: number, b: number): void"],
      description: {
        en: "Sets the colour that shapes are filled with.",
        zh: "设置填充图形用的颜色。",
      },
      example: 'fillcolor("gold"); begin_fill(); circle(80); end_fill();',
    },
    {
      owner: "turtle",
      names: ["begin_fill"],
      forms: ["(): void"],
      description: {
        en: "Starts the outline of a shape that `end_fill` will colour in.",
        zh: "开始记录图形的轮廓，等到 `end_fill` 时再填色。",
      },
      example: "begin_fill(); circle(80, 180); end_fill();",
    },
    {
      owner: "turtle",
      names: ["end_fill"],
      forms: ["(): void"],
      description: {
        en: "Colours in the shape that the turtle has walked since `begin_fill`.",
        zh: "给海龟从 `begin_fill` 起走出的图形填色。",
      },
      example: "begin_fill(); goto(120, 0); goto(0, 120); end_fill();",
    },
    {
      owner: "turtle",
      names: ["filling"],
      forms: ["(): boolean"],
      description: {
        en: "Tells whether a fill has begun and not yet ended.",
        zh: "判断是不是已经开始填色、还没有结束。",
      },
      example: "begin_fill(); print(filling()); end_fill();",
    },
    {
      owner: "turtle",
      names: ["dot"],
      forms: [
        "(size?: number, color?: Color): void",
        "(color: Color): void",
        "(size: number, r: number, g: number, b: number): void",
      ],
      description: {
        en: "Draws a round spot, `size` across, where the turtle stands.",
        zh: "在海龟所在的位置画一个直径为 `size` 的圆点。",
      },
      example: 'dot(80, "skyblue");',
    },
    {
      owner: "turtle",
      names: ["write"],
      forms: [
        "(text: any, options?: { move?: boolean; align?: string; font?: Font }): void",
        "(text: any, move: boolean | number, align?: string, font?: Font): void",
      ],
      description: {
        en: "Writes text on the picture, where the turtle stands.",
        zh: "在海龟所在的位置写字。",
      },
      example: 'write("Hello", { font: ["Arial", 32] });',
    },
    {
      owner: "turtle",
      names: ["stamp"],
      forms: ["(): number"],
      description: {
        en: "Leaves a print of the turtle's shape, and gives that stamp's number.",
        zh: "在原地盖一个海龟形状的印章，并返回印章的编号。",
      },
      example: "stamp(); forward(80); stamp(); forward(80);",
    },
    {
      owner: "turtle",
      names: ["clearstamp"],
      forms: ["(id: number): void"],
      description: { en: "Removes the stamp with this number.", zh: "擦掉指定编号的印章。" },
      example: "const id = stamp(); forward(80); clearstamp(id);",
    },
    {
      owner: "turtle",
      names: ["clearstamps"],
      forms: ["(n?: number): void"],
      description: {
        en: "Removes all of this turtle's stamps, or the first `n`, or the last ones if `n` is negative.",
        zh: "擦掉这只海龟的全部印章；`n` 为正数时只擦最早的几个，为负数时只擦最近的几个。",
      },
      example: "stamp(); forward(80); stamp(); forward(80); clearstamps(1);",
    },
    {
      owner: "turtle",
      names: ["clear"],
      forms: ["(): void"],
      description: {
        en: "Wipes what this turtle has drawn, and leaves it where it is.",
        zh: "擦掉这只海龟画过的内容，海龟留在原地。",
      },
      example: "forward(100); clear(); circle(50);",
    },
    {
      owner: "turtle",
      names: ["reset"],
      forms: ["(): void"],
      description: {
        en: "Wipes what this turtle has drawn, and puts it and its pen back as they began.",
        zh: "擦掉这只海龟画过的内容，并让海龟和画笔恢复最初的状态。",
      },
      example: "pensize(9); forward(100); reset(); circle(50);",
    },
    {
      owner: "global",
      names: ["decorate"],
      forms: ["(draw: () => any): any"],
      description: {
        en: "Calls a function whose drawing is shown but ignored by checks.",
        zh: "调用一个函数来画装饰：画出的东西看得见，但检查时不算在内。",
      },
      example: 'decorate(() => dot(120, "pink"));',
    },
  ],
};
