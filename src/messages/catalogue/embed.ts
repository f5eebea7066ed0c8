import type { Catalogue } from "../text.ts";

export const embedMessages = {
  "embed.button": { en: "Embed", zh: "嵌入网页" },
  "embed.backToLink": { en: "Back to the link", zh: "返回链接" },
  "embed.text": {
    en: "Paste this HTML into a web page to show the sketch as it is now. Readers can play and edit it there, and nothing is saved.",
    zh: "把这段 HTML 粘贴到网页里，就能显示现在的这个程序。读者可以在那里播放和修改它，但不会保存任何东西。",
  },
  "embed.snippet": { en: "HTML to embed this sketch", zh: "用来嵌入这个程序的 HTML" },
  "embed.copy": { en: "Copy HTML", zh: "复制 HTML" },
  "embed.copied": { en: "The HTML is copied.", zh: "HTML 已复制。" },
  "embed.copyByHand": {
    en: "The HTML is selected. Copy it with Ctrl+C or ⌘C, or by touching and holding it.",
    zh: "HTML 已经选中。请按 Ctrl+C 或 ⌘C，或者长按它来复制。",
  },
  "embed.local": {
    en: "This notebook is open from your own computer, so the embed will show only there. For other readers, share from a notebook on the web.",
    zh: "这个笔记本是从你自己的电脑上打开的，所以嵌入的程序只能在这台电脑上显示。要给别人看，请从网站上的笔记本分享。",
  },
  "embed.open": { en: "Open in Turtle Maze", zh: "在海龟迷宫中打开" },
  "embed.newTab": { en: "Opens a new tab", zh: "在新标签页中打开" },
  "embed.notSaved": { en: "Changes here are not saved.", zh: "这里的修改不会保存。" },

  "animation.export": { en: "Save as an animation (GIF)", zh: "保存为动画（GIF）" },
  "animation.exportTree": {
    en: "Save the call tree as an animation (GIF)",
    zh: "把调用树保存为动画（GIF）",
  },
  "animation.making": { en: "Making the animation…", zh: "正在生成动画…" },
  "animation.noPicture": {
    en: "This sketch draws nothing, so there is no picture to animate. If it calls its own functions, export its call tree instead.",
    zh: "这个程序什么也没有画，所以没有画面可以做成动画。如果它调用了自己的函数，可以改为导出调用树。",
  },
  "animation.failed": {
    en: "The animation could not be made. Check the connection, load the page again and try once more.",
    zh: "动画没能生成。请检查一下网络，重新加载页面后再试一次。",
  },
} satisfies Catalogue;
