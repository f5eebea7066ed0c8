import type { Catalogue } from "../text.ts";

export const mazeMessages = {
  "maze.empty": {
    en: "There is no maze in this file. Draw one with `#` for wall and a space for road.",
    zh: "这个文件里没有迷宫。请用 `#` 表示墙、空格表示路，画一个迷宫。",
  },
  "maze.tooLarge": {
    en: "Line {line}: the maze is too large. It can have at most {limit} rows and {limit} columns.",
    zh: "第 {line} 行：迷宫太大了，最多只能有 {limit} 行、{limit} 列。",
  },
  "maze.unknownCharacter": {
    en: "Line {line}, column {column}: `{found}` is not a maze square here. Use one symbol such as `#` for every wall, a space or `.` for road, and `S` and `E` for the ends.",
    zh: "第 {line} 行第 {column} 列：`{found}` 不是这个迷宫里的符号。所有的墙请用同一种符号（如 `#`），空格或 `.` 表示路，`S` 和 `E` 表示入口和出口。",
  },
  "maze.unknownValue": {
    en: "Line {line}, square {column}: `{found}` is not a maze square. Use `1` for wall, `0` for road, and `S` and `E` for the ends.",
    zh: "第 {line} 行第 {column} 格：`{found}` 不是迷宫里的符号。请用 `1` 表示墙，`0` 表示路，`S` 和 `E` 表示入口和出口。",
  },
  "maze.emptyValue": {
    en: "Line {line}, square {column} is empty. Write `1` for wall or `0` for road.",
    zh: "第 {line} 行第 {column} 格是空的。是墙请填 `1`，是路请填 `0`。",
  },
  "maze.tab": {
    en: "Line {line}, column {column} is a tab, which could be any number of squares. Use one space for each square of road.",
    zh: "第 {line} 行第 {column} 列是制表符（Tab），看不出它占几格。每一格路请用一个空格表示。",
  },
  "maze.unknownNumbers": {
    en: "Line {line}: it is not clear what these numbers mean. Keep one size line, `rows cols`, above the maze, and mark the ends in the maze with `S` and `E`.",
    zh: "第 {line} 行：看不出这些数字的含义。迷宫上方只需写一行“行数 列数”，入口和出口请在迷宫里用 `S` 和 `E` 标出。",
  },
  "maze.sizeMismatch": {
    en: "Line {line} gives the size as {rows}×{cols}, but the maze below is {foundRows}×{foundCols}, rows first. Correct the size or the maze.",
    zh: "第 {line} 行写的是 {rows} 行 {cols} 列，但下面的迷宫有 {foundRows} 行 {foundCols} 列。请核对这两个数（先行后列）和迷宫。",
  },
  "maze.rowWidth": {
    en: "Line {line} has a width of {found}, but the maze is {expected} squares wide. Make every row the same width.",
    zh: "第 {line} 行有 {found} 格，但迷宫每行应有 {expected} 格。请把每一行改成一样长。",
  },
  "maze.blankLine": {
    en: "Line {line} is a blank line inside the maze. Delete it, and keep only one maze in the file.",
    zh: "第 {line} 行是夹在迷宫中间的空行，请删掉它。一个文件里只能放一个迷宫。",
  },
  "maze.mixedRoad": {
    en: "Line {line} has a space, but this maze also uses `.`, so it is not clear which is road. Use only one of them.",
    zh: "第 {line} 行有空格，而这个迷宫还用了 `.`，分不清哪个表示路。请只用其中一种。",
  },
  "maze.unclearEdge": {
    en: "Line {line}: the spaces around the maze could be road or just a margin. Add a size line, `rows cols`, or write road as `.`.",
    zh: "第 {line} 行：分不清迷宫周围的空格是路还是留白。请在开头加一行“行数 列数”，或者改用 `.` 表示路。",
  },
  "maze.spacedOut": {
    en: "From line {line} on, every second character is a space. Remove the spaces between squares or, if they really are road, add a size line, `rows cols`.",
    zh: "从第 {line} 行起，每隔一个字符就有一个空格。请删掉格子之间的空格；如果它们确实是路，请在开头加一行“行数 列数”。",
  },
  "maze.inverted": {
    en: "From line {line} on, the border is made of `0`, so `0` seems to mean wall. Use `1` for wall and `0` for road, or draw the maze with `#` and `.`.",
    zh: "从第 {line} 行起，迷宫的外圈是 `0`，看起来是用 `0` 表示墙。请改用 `1` 表示墙、`0` 表示路，或者用 `#` 和 `.` 来画。",
  },
  "maze.extraMark": {
    en: "Line {line}: `{mark}` does not go with the `{other}` on line {otherLine}. Mark one entrance with `S` and one exit with `E`.",
    zh: "第 {line} 行的 `{mark}` 和第 {otherLine} 行的 `{other}` 配不成一对。请只用一个 `S` 标出入口，一个 `E` 标出出口。",
  },
  "maze.loneMark": {
    en: "Line {line}, column {column}: `{mark}` seems to mark one end, but the border does not show the other (open squares: {gaps}). Correct it, or mark the entrance with `S` and the exit with `E`.",
    zh: "第 {line} 行第 {column} 列的 `{mark}` 像是迷宫的一端，但外圈有 {gaps} 格是路，看不出另一端在哪里。请改正这个符号，或者用 `S` 标出入口，用 `E` 标出出口。",
  },
  "maze.unclearWall": {
    en: "From line {line} on, it is not clear which symbol is wall and which is road. Use `#` for wall, and a space or `.` for road.",
    zh: "从第 {line} 行起，分不清哪个符号是墙、哪个是路。请用 `#` 表示墙，空格或 `.` 表示路。",
  },
  "maze.noEnds": {
    en: "Lines {line} to {lastLine}: the border does not show where the maze starts and ends (open squares: {gaps}). Mark the entrance with `S` and the exit with `E`.",
    zh: "第 {line} 到 {lastLine} 行：迷宫外圈有 {gaps} 格是路，看不出入口和出口在哪里。请用 `S` 标出入口，用 `E` 标出出口。",
  },
  "maze.fileTooLarge": {
    en: "At {megabytes} MB, this file is too large to be a maze. A maze can have at most {limit} rows and {limit} columns.",
    zh: "这个文件有 {megabytes} MB，太大了，不会是迷宫。迷宫最多只能有 {limit} 行、{limit} 列。",
  },
  "maze.unreadable": {
    en: "The browser could not open it. It may be a folder, or have been moved.",
    zh: "浏览器打不开它。它可能是个文件夹，或者已经被移走了。",
  },
  "maze.madeNoBoard": {
    en: "This picture is not a maze, because it has no board. Call `makeBoard(rows, cols)`, then draw passages or paint squares on it.",
    zh: "这幅图不是迷宫，因为它没有棋盘。请先调用 `makeBoard(rows, cols)`，再在上面画通道或者给方格涂色。",
  },
  "maze.madeNoRoads": {
    en: "This picture is not a maze yet: the board has no passages, and fewer than two squares of road.",
    zh: "这幅图还不是迷宫：棋盘上没有通道，是路的方格也不到两个。",
  },
  "maze.madeStrayInk": {
    en: "This picture is not a maze: some lines do not go straight across or down from the centre of one cell to another. Draw those inside `decorate(() => { … })`, or lift the pen.",
    zh: "这幅图不是迷宫：有些线不是从一个格子的中心横着或竖着连到另一个格子的中心。请把它们放进 `decorate(() => { … })` 里画，或者先抬笔。",
  },
  "maze.madeTooLarge": {
    en: "This maze is too large for a file, where walls are squares too. The board can have at most {limit} rows and {limit} columns.",
    zh: "迷宫文件里墙也要占方格，这个迷宫太大，存不下。棋盘最多只能有 {limit} 行、{limit} 列。",
  },
} satisfies Catalogue;
