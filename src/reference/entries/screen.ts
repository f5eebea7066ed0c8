import type { Group } from "../entry.ts";

export const screen: Group = {
  title: "reference.screen",
  entries: [
    {
      owner: "screen",
      names: ["bgcolor"],
      forms: ["(color?: Color): Color", "(r: number, g: number, b: number): void"],
      description: { en: "Sets the colour of the background.", zh: "设置背景颜色。" },
      example: 'bgcolor("lightyellow"); circle(80);',
    },
    {
      owner: "screen",
      names: ["colormode"],
      forms: ["(cmode?: number): number"],
      description: {
        en: "Chooses whether amounts of red, green and blue go up to 1 or up to 255.",
        zh: "设置红、绿、蓝分量的最大值是 1 还是 255。",
      },
      example: "colormode(255); dot(120, 255, 140, 0);",
    },
    {
      owner: "screen",
      names: ["tracer"],
      forms: ["(n?: number | boolean, delay?: number): number"],
      description: {
        en: "With 0, makes playback skip the turtle's moves and show the picture only at each `update`.",
        zh: "参数为 0 时，播放不再一笔一笔地画，只在每次 `update` 时显示画面。",
      },
      example: "tracer(0); circle(80); update();",
    },
    {
      owner: "screen",
      names: ["update"],
      forms: ["(): void"],
      description: {
        en: "Shows all that has been drawn so far, when `tracer(0)` is in force.",
        zh: "在 `tracer(0)` 之后，把目前画好的内容一次显示出来。",
      },
      example: "tracer(0); circle(40); update(); circle(80); update();",
    },
    {
      owner: "screen",
      names: ["clearscreen"],
      forms: ["(): void"],
      description: {
        en: "Wipes everything, the background and the turtles too.",
        zh: "清空整个屏幕，连背景和海龟也一起清除。",
      },
      example: 'bgcolor("pink"); forward(100); clearscreen(); circle(50);',
    },
    {
      owner: "screen",
      names: ["resetscreen"],
      forms: ["(): void"],
      description: {
        en: "Wipes every turtle's drawing, and puts each back as it began.",
        zh: "擦掉所有海龟画的内容，并让它们都恢复最初的状态。",
      },
      example: "forward(100); resetscreen(); circle(50);",
    },
    {
      owner: "screen",
      names: ["window_width", "window_height"],
      forms: ["(): number"],
      description: {
        en: "Gives the width or height that `setup` set, which is 600 at first.",
        zh: "返回 `setup` 设置的宽度或高度，默认是 600。",
      },
      example: "print(window_width());",
    },
    {
      owner: "screen",
      names: ["screensize"],
      forms: [
        "(width?: number, height?: number, bg?: Color): number[]",
        "(options: { canvwidth?: number; canvheight?: number; bg?: Color }): void",
      ],
      description: {
        en: "Remembers a size, which changes nothing here, and can set the background.",
        zh: "记下一个尺寸（在这里不影响画面），也可以设置背景颜色。",
      },
      example: "print(screensize());",
    },
    {
      owner: "screen",
      names: ["mode"],
      forms: ["(mode?: string): string"],
      description: {
        en: 'Starts afresh with heading 0 to the right (`"standard"`), or up and growing clockwise (`"logo"`).',
        zh: '切换模式并重新开始：`"standard"` 的 0 度朝右，`"logo"` 的 0 度朝上、按顺时针增大。',
      },
      example: 'mode("logo"); forward(100);',
    },
    {
      owner: "module",
      names: ["Screen"],
      forms: ["(): Screen"],
      isClass: true,
      description: {
        en: "Gives the one screen, which has the commands of this group.",
        zh: "返回唯一的屏幕对象，这一组命令都可以通过它调用。",
      },
      example: 'const screen = Screen(); screen.bgcolor("lightblue");',
    },
    {
      owner: "turtle",
      names: ["getscreen"],
      forms: ["(): Screen"],
      description: { en: "Gives the screen that the turtle draws on.", zh: "返回海龟所在的屏幕。" },
      example: 'getscreen().bgcolor("lightblue");',
    },
    {
      owner: "Turtle",
      names: ["screen"],
      forms: [": Screen"],
      description: { en: "The screen that this turtle draws on.", zh: "这只海龟所在的屏幕。" },
      example: 'const t = Turtle(); t.screen.bgcolor("lightblue");',
    },
    {
      owner: "Screen",
      names: ["clear"],
      forms: ["(): void"],
      description: {
        en: "On the screen, does the same as `clearscreen`.",
        zh: "对屏幕调用时，作用和 `clearscreen` 相同。",
      },
      example: "forward(100); Screen().clear(); circle(50);",
    },
    {
      owner: "Screen",
      names: ["reset"],
      forms: ["(): void"],
      description: {
        en: "On the screen, does the same as `resetscreen`.",
        zh: "对屏幕调用时，作用和 `resetscreen` 相同。",
      },
      example: "forward(100); Screen().reset(); circle(50);",
    },
    {
      owner: "screen",
      names: ["done", "mainloop", "exitonclick", "bye"],
      forms: ["(): void"],
      description: {
        en: "Does nothing here, since there is no window to keep open or to close.",
        zh: "在这里不起作用，因为没有需要保持或关闭的窗口。",
      },
      example: "circle(80); done();",
    },
    {
      owner: "screen",
      names: ["title", "listen"],
      forms: ["(...ignored: any[]): void"],
      description: {
        en: "Does nothing here, and is accepted so that lines copied from Python still work.",
        zh: "在这里不起作用，保留它是为了让从 Python 搬来的代码照常运行。",
      },
      example: 'title("Circle"); circle(80);',
    },
  ],
};
