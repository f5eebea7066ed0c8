import type { Catalogue } from "../text.ts";

export const myWorkMessages = {
  "ui.myWork": { en: "My work", zh: "我的作业" },

  "handIn.empty": { en: "This file is empty.", zh: "这个文件是空的。" },
  "handIn.foreign": {
    en: "This is not a file saved from “My work”.",
    zh: "这不是从“我的作业”保存的文件。",
  },
  "handIn.damaged": {
    en: "This file is damaged: it was cut off or changed after it was saved.",
    zh: "这个文件已损坏：保存之后它被截断或者改动过。",
  },
  "handIn.newer": {
    en: "This file was saved by a newer version of Turtle Maze. Open it there.",
    zh: "这个文件是用更新版本的海龟迷宫保存的，请用新版本打开。",
  },
  "handIn.otherCourse": {
    en: "This file holds work on another course, “{course}”.",
    zh: "这个文件里是另一门课程（“{course}”）的作业。",
  },
  "handIn.tooLarge": {
    en: "This file is larger than {most} MB, too large to be saved work.",
    zh: "这个文件超过了 {most} MB，作业文件不会这么大。",
  },
  "handIn.unreadable": {
    en: "This could not be read. It may be a folder, or a file that has been moved.",
    zh: "读不了它。它可能是文件夹，或者文件已经被移走了。",
  },
} satisfies Catalogue;
