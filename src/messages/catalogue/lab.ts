import type { Catalogue } from "../text.ts";

export const labMessages = {
  "ui.lab": { en: "Maze lab", zh: "迷宫实验室" },
  "ui.labText": {
    en: "Race the solvers and the generators against each other, your own among them, and see how their paths and mazes differ.",
    zh: "让各种走迷宫、造迷宫的算法同场比试，你自己写的也能参加，看看它们的路径和迷宫有什么不同。",
  },
  "ui.contest": { en: "What to play", zh: "比什么" },
  "ui.solvers": { en: "Solvers", zh: "走迷宫" },
  "ui.generators": { en: "Generators", zh: "造迷宫" },
  "ui.contestants": { en: "Who takes part", zh: "参加的算法" },
  "ui.ownVersion": { en: "{name} (yours)", zh: "{name}（你的）" },
  "ui.ownVersionsAppear": {
    en: "Your own versions appear here once you have worked on their exercises.",
    zh: "做过对应的练习以后，你自己的版本也会出现在这里。",
  },
  "ui.onlyOwnVersions": {
    en: "This course leaves out its solutions, so the lab plays only your own code.",
    zh: "这门课不提供参考答案，所以实验室里只有你自己的程序。",
  },
  "ui.noContestantsYet": {
    en: "Work on one of these exercises, and your version will appear here:",
    zh: "先去做下面的任意一道练习，你的版本就会出现在这里：",
  },
  "ui.noSuchContestants": {
    en: "This course has no exercise of this kind.",
    zh: "这门课里没有这一类练习。",
  },
  "ui.chooseContestants": {
    en: "Tick two or more above to see them side by side.",
    zh: "在上面勾选两个或更多，就能并排比较。",
  },
  "ui.room.rows": { en: "rows of rooms", zh: "房间行数" },
  "ui.room.cols": { en: "columns of rooms", zh: "房间列数" },
  "ui.colorByDistance": { en: "Colour by distance", zh: "按距离着色" },
  "ui.near": { en: "near", zh: "近" },
  "ui.far": { en: "far", zh: "远" },
  "ui.playAll": { en: "Play all", zh: "全部播放" },
  "ui.squaresVisited": { en: "Squares visited", zh: "访问的方格" },
  "ui.averageDistance": { en: "Average distance", zh: "平均距离" },
  "ui.pathLength": { en: "Path length", zh: "路径长度" },
  "ui.deadEnds": { en: "Dead ends", zh: "死胡同" },
  "ui.deadEndsEntered": { en: "Dead ends entered", zh: "走进的死胡同" },
  "ui.loops": { en: "Loops", zh: "回路" },
  "ui.noPath": { en: "none", zh: "没有" },
  "ui.readyMadeMaze": {
    en: "This sketch shows a ready-made maze, so there is nothing of its own to measure.",
    zh: "这个程序显示的是现成的迷宫，不是它自己造的，所以没有什么可测量的。",
  },
  "ui.otherSize": {
    en: "This maze is not the size that the lab asked for. Make the board from `rows` and `cols`.",
    zh: "这个迷宫的大小和实验室要的不一样。请用 `rows` 和 `cols` 来做棋盘。",
  },
  "ui.noMazeToMeasure": {
    en: "This sketch shows no maze to measure yet.",
    zh: "这个程序还没有画出可以测量的迷宫。",
  },
} satisfies Catalogue;
