import type { Entry, Group } from "../entry.ts";

const EVENT: Pick<Entry, "forms" | "description"> = {
  forms: ["(...ignored: any[]): void"],
  description: {
    en: "Only gives a warning here, since keys, clicks and timers are not delivered to a sketch.",
    zh: "在这里只会给出一条提醒，因为程序收不到按键、点击和定时器事件。",
  },
};

export const moreTurtle: Group = {
  title: "reference.moreTurtle",
  entries: [
    {
      owner: "turtle",
      names: ["undo"],
      forms: ["(): void"],
      description: {
        en: "Takes back the turtle's last action, and any ink that it left.",
        zh: "撤销海龟的上一个动作，画出的痕迹也一起消失。",
      },
      example: "forward(100); circle(50); undo();",
    },
    {
      owner: "turtle",
      names: ["undobufferentries"],
      forms: ["(): number"],
      description: {
        en: "Gives how many actions `undo` can still take back.",
        zh: "返回还能用 `undo` 撤销多少个动作。",
      },
      example: "forward(100); left(90); print(undobufferentries());",
    },
    {
      owner: "turtle",
      names: ["setundobuffer"],
      forms: ["(size?: number): void"],
      description: {
        en: "Forgets the actions so far, and sets how many are kept for `undo`, which is 1000 at first.",
        zh: "清空已记下的动作，并设置最多为 `undo` 保留多少个，默认是 1000 个。",
      },
      example: "setundobuffer(1); forward(50); circle(50); undo(); undo();",
    },
    {
      owner: "turtle",
      names: ["pen"],
      forms: ["(pen?: Record<string, any>): any", "(pen: object, options: object): void"],
      description: {
        en: "Gives all of the pen's settings by name, or sets those that it is given.",
        zh: "按名字返回画笔的全部设置，或者一次修改其中的若干项。",
      },
      example:
        'const saved = pen(); pen({ pencolor: "red", pensize: 9 }); forward(50); pen(saved); forward(50);',
    },
    {
      owner: "screen",
      names: ["setworldcoordinates"],
      forms: ["(llx: number, lly: number, urx: number, ury: number): void"],
      description: {
        en: "Gives the picture your own coordinates, from its lower left corner to its upper right.",
        zh: "给画面设置自己的坐标：先是左下角的坐标，再是右上角的坐标。",
      },
      example: "setworldcoordinates(0, 0, 10, 100); goto(5, 90); goto(10, 0);",
    },
    {
      owner: "screen",
      names: ["setup"],
      forms: [
        "(width?: number, height?: number, startx?: number, starty?: number): void",
        "(options: { width?: number; height?: number; startx?: number; starty?: number }): void",
      ],
      description: {
        en: "Sets what `window_width` and `window_height` give, though the whole drawing is shown in any case.",
        zh: "设置 `window_width` 和 `window_height` 返回的值，不过画面总会完整地显示出来。",
      },
      example: "setup(800, 600); print(window_width());",
    },
    {
      owner: "screen",
      names: ["delay"],
      forms: ["(delay?: number): number"],
      description: {
        en: "Only remembers a number here, since `speed` and the timeline set the pace.",
        zh: "在这里只是记下一个数，播放的快慢由 `speed` 和时间轴决定。",
      },
      example: "delay(0); print(delay());",
    },
    {
      owner: "screen",
      names: ["bgpic"],
      forms: ["(picname?: string): string"],
      description: {
        en: 'Gives `"nopic"`, since a sketch cannot load an image for the background.',
        zh: '返回 `"nopic"`，因为这里的程序不能加载背景图片。',
      },
      example: "print(bgpic());",
    },
    {
      owner: "screen",
      names: ["onkey", "onkeypress", "onkeyrelease", "onscreenclick", "ontimer"],
      ...EVENT,
      example: 'onkey(home, "space"); circle(80);',
    },
    {
      owner: "turtle",
      names: ["onclick", "onrelease", "ondrag"],
      ...EVENT,
      example: "onclick(goto); circle(80);",
    },
    {
      owner: "Screen",
      names: ["onclick"],
      ...EVENT,
      example: "Screen().onclick(goto); circle(80);",
    },
  ],
};
