import type { Group } from "../entry.ts";

export const modules: Group = {
  title: "reference.modules",
  entries: [
    {
      owner: "modules",
      names: ["turtle"],
      forms: [],
      description: {
        en: "Holds every turtle command; after `from turtle import *`, they need no `turtle.` before them.",
        zh: "包含全部海龟命令；写了 `from turtle import *` 之后，命令前面就不用加 `turtle.`。",
      },
      example: "turtle.forward(100)",
    },
    {
      owner: "modules",
      names: ["turtlemaze"],
      forms: [],
      description: {
        en: "Holds this notebook's own functions, for controls, boards and mazes.",
        zh: "包含这个笔记本自己的函数，用于控件、棋盘和迷宫。",
      },
      example: "turtlemaze.show_maze()",
    },
    {
      owner: "modules",
      names: ["math"],
      forms: [],
      description: { en: "Holds Python's mathematical functions.", zh: "包含 Python 的数学函数。" },
      example: "print(math.sqrt(49))",
    },
    {
      owner: "modules",
      names: ["collections"],
      forms: [],
      description: {
        en: "Holds more kinds of container, such as `deque`.",
        zh: "包含更多种类的容器，比如 `deque`。",
      },
      example: "print(collections.deque([1, 2]))",
    },
    {
      owner: "modules",
      names: ["time"],
      forms: [],
      description: {
        en: "Holds Python's functions about time, such as `sleep`.",
        zh: "包含和时间有关的函数，比如 `sleep`。",
      },
      example: "circle(40)\ntime.sleep(0.5)\ncircle(80)",
    },
    {
      owner: "time",
      names: ["sleep"],
      forms: ["(seconds)"],
      description: { en: "Makes the playback wait for so many seconds.", zh: "让播放暂停若干秒。" },
      example: "forward(100)\ntime.sleep(1)\ncircle(50)",
    },
  ],
};
