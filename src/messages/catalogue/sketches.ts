import type { Catalogue } from "../text.ts";

export const sketchesMessages = {
  "sketches.title": { en: "My sketches", zh: "我的程序" },
  "sketches.none": {
    en: "Give each program a sketch of its own, so that the next does not replace it.",
    zh: "给每个程序起个名字单独存放，写下一个的时候就不会把它覆盖掉。",
  },
  "sketches.untitled": { en: "Untitled", zh: "未命名" },
  "sketches.firstName": { en: "Sketch 1", zh: "程序 1" },
  "sketches.new": { en: "New sketch", zh: "新建程序" },
  "sketches.create": { en: "Create", zh: "创建" },
  "sketches.open": { en: "Open .py or .ts…", zh: "打开 .py 或 .ts…" },
  "sketches.actions": { en: "This sketch", zh: "这个程序" },
  "sketches.rename": { en: "Rename", zh: "重命名" },
  "sketches.renameTitle": { en: "Rename this sketch", zh: "给这个程序改名" },
  "sketches.copy": { en: "Make a copy", zh: "创建副本" },
  "sketches.save": { en: "Save as .{extension}", zh: "保存为 .{extension}" },
  "sketches.delete": { en: "Delete", zh: "删除" },
  "sketches.name": { en: "Name", zh: "名字" },
  "sketches.keep": { en: "Keep as a new sketch", zh: "存为新程序" },
  "sketches.keepText": {
    en: "A new sketch changes nothing else of yours.",
    zh: "存为新程序，不会改动你的其他内容。",
  },

  "sketches.needsName": { en: "Type a name for the sketch.", zh: "请给程序起个名字。" },
  "sketches.longName": {
    en: "A name can have at most {most} characters.",
    zh: "名字最多只能有 {most} 个字符。",
  },
  "sketches.nameTaken": {
    en: "You already have a sketch called “{name}”. Choose another name.",
    zh: "你已经有一个叫“{name}”的程序了，请换个名字。",
  },
  "sketches.tooMany": {
    en: "You can have at most {most} sketches. Save one as a file and delete it, to make room.",
    zh: "最多只能有 {most} 个程序。请先把其中一个保存为文件再删除，腾出位置。",
  },

  "sketches.deletedTitle": { en: "“{name}” was deleted", zh: "“{name}”已删除" },
  "sketches.deletedText": {
    en: "You can bring it back until you close or reload this page.",
    zh: "在关闭或重新加载这个页面之前，你还可以把它找回来。",
  },
  "sketches.bringBack": { en: "Bring back", zh: "找回" },
  "sketches.bringBackNamed": { en: "Bring back “{name}”", zh: "找回“{name}”" },
  "sketches.missingTitle": { en: "This sketch is not here", zh: "这里没有这个程序" },
  "sketches.missingText": {
    en: "It was deleted, or made in another browser or on another computer. This address holds no code: to send a sketch, use Share or save it as a file. If it is in a file of your saved work, restore that in My work.",
    zh: "它可能已经被删除，也可能是在别的浏览器或别的电脑上写的。这个地址里没有代码：要把程序发给别人，请用“分享”，或者把它保存为文件。如果它在你保存的作业文件里，请到“我的作业”恢复。",
  },

  "sketches.refusedFile": { en: "“{file}” was not opened. {why}", zh: "“{file}”没有打开。{why}" },
  "sketches.moreRefused": {
    en: "More files that were not opened: {count}.",
    zh: "还有 {count} 个文件没有打开。",
  },
  "sketches.otherEnding": {
    en: "The name of a sketch's file ends in .py or .ts.",
    zh: "程序文件的名字要以 .py 或 .ts 结尾。",
  },
  "sketches.notOffered": {
    en: "It is in {language}, which this course does not offer.",
    zh: "它是 {language} 程序，而这门课程不提供这种语言。",
  },
  "sketches.largeFile": {
    en: "It is too large: a sketch's file can have at most {most} characters.",
    zh: "它太大了：程序文件最多只能有 {most} 个字符。",
  },
  "sketches.notText": {
    en: "It is not plain text. If it is a program, save it again as UTF-8.",
    zh: "它不是纯文本。如果它确实是程序，请用 UTF-8 编码重新保存。",
  },
  "sketches.emptyFile": { en: "It is empty.", zh: "它是空的。" },

  "sketches.role": { en: "In the maze lab", zh: "在迷宫实验室里" },
  "sketches.role.none": { en: "Not entered", zh: "不参加" },
  "sketches.role.solver": { en: "Solver", zh: "走迷宫" },
  "sketches.role.generator": { en: "Generator (paints squares)", zh: "造迷宫（涂方格）" },
  "sketches.role.carver": { en: "Carver (draws lines)", zh: "挖迷宫（画线）" },
  "sketches.must.solver": {
    en: "A solver calls `showMaze()`, gets `maze` from `loadMaze()`, and calls `paint(r, c, color)` on each square that it visits. At the end, only its path from `maze.entrance` to `maze.exit` may have the entrance's colour.",
    zh: "走迷宫的程序要调用 `showMaze()`，用 `loadMaze()` 得到 `maze`，并对访问的每个方格调用 `paint(r, c, color)`。结束时，只有从 `maze.entrance` 到 `maze.exit` 的路径可以和入口同色。",
  },
  "sketches.must.generator": {
    en: 'A generator reads `param("rows", 21)` and `param("cols", 31)`, which the lab sets to odd numbers, and gives them to `makeBoard(rows, cols)`. It calls `paint(r, c)` on each square of road, and on two doors in the outer wall.',
    zh: '造迷宫的程序要读取 `param("rows", 21)` 和 `param("cols", 31)`（实验室会把它们设成奇数），再交给 `makeBoard(rows, cols)`。它要对每个是路的方格，以及外墙上的两扇门，调用 `paint(r, c)`。',
  },
  "sketches.must.carver": {
    en: 'A carver reads `param("rows", 12)` and `param("cols", 16)`, which the lab sets, and gives them to `makeBoard(rows, cols)`. It draws each passage as a line from the centre of one cell to the centre of the next, and draws no other lines.',
    zh: '挖迷宫的程序要读取 `param("rows", 12)` 和 `param("cols", 16)`（实验室会设定它们），再交给 `makeBoard(rows, cols)`。它要把每条通道画成从一个格子中心到相邻格子中心的线，而且不画别的线。',
  },
  "sketches.seeInLab": { en: "See it in the lab", zh: "去实验室看看" },
  "sketches.enter": { en: "Enter a sketch…", zh: "让我的程序参加…" },
  "sketches.enterTitle": { en: "Enter a sketch of your own", zh: "让你自己的程序参加" },
  "sketches.which": { en: "Sketch", zh: "程序" },
  "sketches.nothingToEnter": {
    en: "You have no named sketches yet. Make one in the playground, and then enter it here.",
    zh: "你还没有起了名字的程序。请先到自由练习里新建一个，再让它来参加。",
  },
} satisfies Catalogue;
