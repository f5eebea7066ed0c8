import type { Catalogue } from "../text.ts";

export const compareMessages = {
  "ui.close": { en: "Close", zh: "关闭" },
  "ui.compareResult": { en: "Comparison result", zh: "对照结果" },
  "ui.yours": { en: "Yours", zh: "你的" },
  "ui.reference": { en: "Reference", zh: "参考答案" },
  "ui.differences": { en: "Differences", zh: "不同之处" },
  "ui.yourPicture": { en: "Your drawing", zh: "你画的图" },
  "ui.solutionPicture": { en: "The reference's drawing", zh: "参考答案画的图" },
  "ui.yourCode": { en: "Your code", zh: "你的代码" },
  "ui.solutionCode": { en: "Reference code", zh: "参考答案的代码" },
  "ui.onlyFirst": { en: "Only yours", zh: "只有你画了" },
  "ui.onlySecond": { en: "Only the reference", zh: "只有参考答案画了" },
  "ui.shared": { en: "Both", zh: "都画了" },
  "ui.drawingsMatch": {
    en: "With seed {seed} and the same inputs, both draw in the same places.",
    zh: "用种子 {seed} 和相同的输入，两边画的位置完全一样。",
  },
  "ui.drawingsDiffer": {
    en: "With seed {seed} and the same inputs, the drawings differ.",
    zh: "用种子 {seed} 和相同的输入，两边画得不一样。",
  },
  "ui.noLinesToCompare": {
    en: "Neither draws lines or squares to overlay, so compare the two pictures by eye.",
    zh: "两边都没有可以叠在一起看的线条或方格，直接对照两幅图吧。",
  },
  "ui.tooLargeToOverlay": {
    en: "These drawings have too many lines to overlay. Try a smaller board.",
    zh: "线条太多，没法叠在一起看。换一块小一点的棋盘试试。",
  },
  "ui.manyRight": {
    en: "Many drawings are right here, so yours need not match: Check decides.",
    zh: "这道题的正确画法有很多种，不必和参考答案一样，以“检查”的结果为准。",
  },
  "ui.onlyDrawing": {
    en: "This course leaves out the reference's code. Here is its drawing for one fixed case ({case}), beside yours for the same case.",
    zh: "这门课不提供参考答案的代码。这里是它在一种固定情况（{case}）下画的图，旁边是你的程序在同样情况下画的图。",
  },
  "ui.playBoth": { en: "Play both", zh: "一起播放" },
  "ui.moves": { en: "Moves", zh: "移动次数" },
  "ui.moveOf": { en: "Move {move} of {total}", zh: "第 {move} 次移动，共 {total} 次" },
  "ui.neverPart": { en: "Every move is the same", zh: "每一次移动都一样" },
  "ui.goToDivergence": {
    en: "Go to where they part (move {move})",
    zh: "跳到分开的地方（第 {move} 次移动）",
  },
} satisfies Catalogue;
