import type { Catalogue } from "../text.ts";

export const callTreeMessages = {
  "tree.views": { en: "View", zh: "视图" },
  "tree.picture": { en: "Picture", zh: "图画" },
  "tree.title": { en: "Call tree", zh: "调用树" },
  "tree.keys": {
    en: "Arrow keys move · Enter goes to the call, then to its end · + − 0 zoom",
    zh: "方向键移动 · 回车跳到这次调用，再按跳到它的结束 · + − 0 缩放",
  },
  "tree.noCalls": {
    en: "This run calls no function of yours. Write one and call it, and its calls appear here.",
    zh: "这次运行没有调用你写的函数。写一个函数并调用它，每次调用都会出现在这里。",
  },
  "tree.noCallsYet": {
    en: "No calls yet. Play or step, and the tree grows.",
    zh: "还没有调用。播放或者单步执行，树就会长出来。",
  },
  "tree.noValues": {
    en: "The values are missing, since this sketch runs differently each time.",
    zh: "这个程序每次运行都不一样，所以无法显示参数和结果。",
  },
  "tree.helpers": { en: "Helpers", zh: "辅助函数" },
  "tree.calls": { en: "{count} calls", zh: "{count} 次调用" },
  "tree.callsOne": { en: "1 call", zh: "1 次调用" },
  "tree.baseCases": { en: "{count} base cases", zh: "{count} 次到达终止条件" },
  "tree.baseCasesOne": { en: "1 base case", zh: "1 次到达终止条件" },
  "tree.repeats": { en: "{count} repeats", zh: "{count} 次重复" },
  "tree.repeatsOne": { en: "1 repeat", zh: "1 次重复" },
  "tree.open": { en: "{count} open", zh: "{count} 次未结束" },
  "tree.openOne": { en: "1 open", zh: "1 次未结束" },
  "tree.again": { en: "again", zh: "重复" },
  "tree.threw": { en: "threw", zh: "抛出错误" },
  "tree.above": { en: "↑ {count} above", zh: "↑ 上面 {count} 层" },
  "tree.folded": {
    en: "Folded calls: {count}. Click to see them.",
    zh: "折叠了 {count} 次调用，点击查看。",
  },
  "tree.numbered": { en: "{call} (call {number})", zh: "{call}（第 {number} 次调用）" },
  "tree.comma": { en: ", ", zh: "，" },
  "tree.isOpen": { en: "still open", zh: "还没结束" },
  "tree.hasEnded": { en: "ended", zh: "已结束" },
  "tree.returned": { en: "returned {value}", zh: "返回了 {value}" },
  "tree.yielded": { en: "yielded {value}", zh: "产出了 {value}" },
  "tree.isBase": { en: "base case", zh: "到达终止条件" },
  "tree.isRepeat": { en: "repeats an earlier call", zh: "和之前的一次调用相同" },
  "tree.exportPng": { en: "Save the call tree as PNG", zh: "把调用树保存为 PNG" },
  "tree.exportSvg": { en: "Save the call tree as SVG", zh: "把调用树保存为 SVG" },
} satisfies Catalogue;
