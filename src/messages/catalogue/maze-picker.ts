import type { Catalogue } from "../text.ts";

export const mazePickerMessages = {
  "ui.maze": { en: "maze", zh: "迷宫" },
  "ui.chosenMaze": { en: "Maze: {name}", zh: "迷宫：{name}" },
  "ui.trialMaze": { en: "From the check", zh: "检查时用的" },
  "ui.maze.tiny": { en: "Tiny", zh: "迷你" },
  "ui.maze.small": { en: "Small", zh: "小号" },
  "ui.maze.loops": { en: "With loops", zh: "有回路" },
  "ui.maze.walled": { en: "No way out", zh: "走不出去" },
  "ui.maze.large": { en: "Large", zh: "大号" },

  "ui.chooseMaze": { en: "Choose a maze", zh: "选择迷宫" },
  "ui.mazeSource": { en: "Where the maze comes from", zh: "迷宫的来源" },
  "ui.mazeTab.gallery": { en: "Pick one", zh: "挑一个" },
  "ui.mazeTab.paste": { en: "Paste text", zh: "粘贴文本" },
  "ui.mazeTab.draw": { en: "Draw one", zh: "自己画" },
  "ui.openMazeFile": { en: "Open a file…", zh: "打开文件" },
  "ui.useMaze": { en: "Use this maze", zh: "使用这个迷宫" },
  "ui.mazeName": { en: "name", zh: "名称" },
  "ui.fileRefused": { en: "“{name}” was not read.", zh: "没能读入“{name}”。" },

  "ui.bundledMazes": { en: "Ready-made mazes", zh: "现成的迷宫" },
  "ui.bundledMazesText": {
    en: "Made from seed {seed}. Another seed gives other ones.",
    zh: "由种子 {seed} 生成，换个种子就会不一样。",
  },
  "ui.ownMazes": { en: "Your mazes", zh: "你的迷宫" },
  "ui.noOwnMazes": {
    en: "None yet. Drop a maze file anywhere on the page, or open, paste or draw one.",
    zh: "还没有。可以把迷宫文件拖到页面上任何地方，也可以打开文件、粘贴文本或者自己画。",
  },
  "ui.removeMaze": { en: "Remove {name}", zh: "删除 {name}" },
  "ui.mazeRemoved": { en: "“{name}” was removed.", zh: "已删除“{name}”。" },
  "ui.thisVisitOnly": { en: "Not saved", zh: "未保存" },
  "ui.cannotSaveMazes": {
    en: "There is no room in this browser to save all your mazes. They work until you close the page: download them, or remove some.",
    zh: "这个浏览器里存不下你所有的迷宫。关闭页面之前它们都还能用：请下载下来，或者删掉几个。",
  },

  "ui.dropHere": {
    en: "Drop the maze file to use it, or a .py or .ts file to open it",
    zh: "松开鼠标，就能使用迷宫文件，或者打开 .py、.ts 文件",
  },
  "ui.dropSketch": {
    en: "Drop a .py or .ts file to open it as a new sketch",
    zh: "拖入 .py 或 .ts 文件，就能把它打开为新程序",
  },
  "ui.dropUnwanted": {
    en: "The file was not opened, because nothing here takes a maze file. Drop it on a sketch that calls `loadMaze()`, `showMaze()` or `mazeText()`.",
    zh: "文件没有打开，因为这里用不上迷宫文件。请把它拖到调用了 `loadMaze()`、`showMaze()` 或 `mazeText()` 的程序上。",
  },
  "ui.dropOneFile": { en: "Drop one maze file at a time.", zh: "一次只能拖入一个迷宫文件。" },

  "ui.mazeText": { en: "Text of the maze", zh: "迷宫的文本" },
  "ui.pasteText": {
    en: "Use `#` for wall and a space or `.` for road, or `1` for wall and `0` for road. `S` and `E` mark the entrance and the exit.",
    zh: "用 `#` 表示墙、空格或 `.` 表示路；也可以用 `1` 表示墙、`0` 表示路。`S` 和 `E` 标出入口和出口。",
  },
  "ui.pastedMaze": { en: "Pasted maze", zh: "粘贴的迷宫" },

  "ui.drawnMaze": { en: "My maze", zh: "我的迷宫" },
  "ui.mazeRows": { en: "rows", zh: "行数" },
  "ui.mazeCols": { en: "columns", zh: "列数" },
  "ui.needsSide": {
    en: "Type a whole number from {min} to {max}.",
    zh: "请输入 {min} 到 {max} 之间的整数。",
  },
  "ui.startBlank": { en: "Start blank", zh: "从空白开始" },
  "ui.startFromChosen": { en: "Start from the chosen maze", zh: "从当前迷宫开始" },
  "ui.mazeTool": { en: "What a click places", zh: "点击时放置什么" },
  "ui.tool.squares": { en: "Wall or road", zh: "墙或路" },
  "ui.tool.entrance": { en: "Entrance", zh: "入口" },
  "ui.tool.exit": { en: "Exit", zh: "出口" },
  "ui.entranceAt": { en: "Entrance square", zh: "入口的方格" },
  "ui.exitAt": { en: "Exit square", zh: "出口的方格" },
  "ui.drawText": {
    en: "Click or drag to turn road into wall, or wall into road. Keyboard: arrows move, Space clicks, and Shift with an arrow drags.",
    zh: "点击或拖动，把路变成墙、把墙变成路。用键盘：方向键移动，空格相当于点击，Shift 加方向键相当于拖动。",
  },
  "ui.mazeKeys": {
    en: "Arrow keys move · Space clicks · + − 0 zoom",
    zh: "方向键移动 · 空格相当于点击 · + − 0 缩放",
  },
  "ui.mazePicture": { en: "The maze", zh: "迷宫图" },
  "ui.square.wall": { en: "{cell}: wall", zh: "{cell}：墙" },
  "ui.square.road": { en: "{cell}: road", zh: "{cell}：路" },
  "ui.square.entrance": { en: "{cell}: entrance", zh: "{cell}：入口" },
  "ui.square.exit": { en: "{cell}: exit", zh: "{cell}：出口" },

  "ui.whereAreEnds": {
    en: "“{name}” does not show where it starts and ends.",
    zh: "看不出“{name}”的入口和出口在哪里。",
  },
  "ui.ask.entrance": {
    en: "Click the entrance, or type its row and column.",
    zh: "请点一下入口，或者输入它的行和列。",
  },
  "ui.ask.exit": {
    en: "Click the exit, or type its row and column.",
    zh: "请点一下出口，或者输入它的行和列。",
  },
  "ui.endsPlaced": { en: "Both ends are placed.", zh: "入口和出口都放好了。" },
  "ui.endOnWall": {
    en: "{cell} is a wall. Choose a square of road.",
    zh: "{cell} 是墙，请选一个是路的方格。",
  },
  "ui.endsTogether": {
    en: "The entrance and the exit need different squares.",
    zh: "入口和出口不能在同一个方格。",
  },
  "ui.cancel": { en: "Cancel", zh: "取消" },

  "ui.exportMaze": { en: "Save as a maze file", zh: "保存为迷宫文件" },
} satisfies Catalogue;
