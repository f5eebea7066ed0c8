import type { Catalogue } from "../text.ts";

export const sharingMessages = {
  "ui.sharedSketch": { en: "Shared sketch", zh: "分享的程序" },

  "share.button": { en: "Share", zh: "分享" },
  "share.title": { en: "Share this sketch", zh: "分享这个程序" },
  "share.text": {
    en: "The link holds the code, seed, inputs and maze as they are now. Nothing is uploaded, and your later changes do not reach it.",
    zh: "链接里装着现在的代码、种子、输入值和迷宫。不会上传任何东西，你以后的修改也不会影响它。",
  },
  "share.link": { en: "Link to this sketch", zh: "这个程序的链接" },
  "share.copy": { en: "Copy link", zh: "复制链接" },
  "share.copied": { en: "The link is copied.", zh: "链接已复制。" },
  "share.copyByHand": {
    en: "The link is selected. Copy it with Ctrl+C or ⌘C, or by touching and holding it.",
    zh: "链接已经选中。请按 Ctrl+C 或 ⌘C，或者长按它来复制。",
  },
  "share.mazeLeftOut": {
    en: "Your maze is too large for a link, so it is left out. Send its file as well.",
    zh: "你的迷宫太大，链接里装不下，所以没有放进去。请把迷宫文件也发给对方。",
  },
  "share.notTheCase": {
    en: "The link holds your own inputs, not those of the check's case that is on the stage.",
    zh: "链接里是你自己的输入值，不是画面上这个检查用例的。",
  },
  "share.long": {
    en: "This link has {count} characters, and some chat apps cut off a link so long. If yours does, send it by mail or in a text file.",
    zh: "这个链接有 {count} 个字符，有些聊天软件会把这么长的链接截断。如果被截断了，请用邮件或者文本文件发送。",
  },
  "share.local": {
    en: "This notebook is open from your own computer. On another, open the notebook and put the part of the link from `#` onwards after its address.",
    zh: "这个笔记本是从你自己的电脑上打开的。在别的电脑上，请先打开笔记本，再把链接里从 `#` 开始的部分接在它的地址后面。",
  },

  "shared.text": {
    en: "Somebody shared this sketch. Run it, step through it and change it as you like: this is a copy, and your own work stays as it is.",
    zh: "这是别人分享的程序。你可以随意运行、单步查看和修改：这只是一份副本，你自己的作业不会变。",
  },
  "shared.origin": { en: "It comes from", zh: "它来自" },
  "shared.otherCourse": { en: "It comes from another course.", zh: "它来自另一门课程。" },
  "shared.mazeLeftOut": {
    en: "The sender's maze “{name}” was too large for the link, so another stands in. Ask for its file, and drop it on this page.",
    zh: "对方的迷宫“{name}”太大，链接里装不下，所以换成了别的迷宫。请向对方要迷宫文件，再把它拖到这个页面上。",
  },
  "shared.changed": {
    en: "You have changed this copy. The same link, or “My work”, opens it again in this browser.",
    zh: "你改过这份副本了。在这个浏览器里再打开同一个链接，或者从“我的作业”打开，还能看到你的修改。",
  },
  "shared.asSent": { en: "Go back to what was sent", zh: "回到对方发来的样子" },
  "shared.keepTitle": { en: "Keep it", zh: "留下它" },
  "shared.keepText": {
    en: "Or let it replace the code and inputs in another place. Your code there stays under Earlier versions.",
    zh: "也可以用它替换别处的代码和输入值。你原来的代码会留在“历史版本”里。",
  },
  "shared.keepInPlayground": { en: "Keep in my playground", zh: "放进我的自由练习" },
  "shared.keepInExercise": { en: "Keep in that exercise", zh: "放进那道练习" },
  "shared.refused": { en: "This link cannot be opened", zh: "这个链接打不开" },
  "shared.untouched": { en: "Your own work is not affected.", zh: "你自己的作业不受影响。" },

  "link.cutOff": {
    en: "The link is cut off: its end is missing. Copy the whole of it, or ask for it by mail or in a text file.",
    zh: "链接被截断了，缺了后面的部分。请把它完整地复制下来，或者请对方用邮件或文本文件发送。",
  },
  "link.damaged": {
    en: "The link is damaged: part of it was changed or lost on the way. Ask for it again.",
    zh: "链接已损坏：有一部分在路上被改动或者丢失了。请对方再发一次。",
  },
  "link.newer": {
    en: "The link was made by a newer version of Turtle Maze. Load the page again, or open the link where the sender made it.",
    zh: "这个链接是用更新版本的海龟迷宫生成的。请重新加载页面，或者到对方生成链接的网站上打开。",
  },
  "link.tooLarge": {
    en: "The link is too large: it holds more than a shared sketch may. Ask for the code as a file.",
    zh: "链接太大了，超过了分享程序的上限。请对方把代码存成文件发给你。",
  },
  "link.tooMuchCode": {
    en: "This sketch is too large for a link: it has more than {most} characters. Send the code as a file instead.",
    zh: "这个程序超过了 {most} 个字符，太大了，链接里装不下。请把代码存成文件发送。",
  },
  "link.tooMuch": {
    en: "This sketch and its inputs are too large for a link, which holds {most} characters. Shorten them, or send the code as a file instead.",
    zh: "链接最多只能有 {most} 个字符，装不下这个程序和它的输入值。请删短一些，或者把代码存成文件发送。",
  },
} satisfies Catalogue;
