import type { Group } from "../entry.ts";

export const squares: Group = {
  title: "reference.squares",
  entries: [
    {
      owner: "global",
      names: ["paint"],
      forms: ["(r: number, c: number, color?: Color): void"],
      description: {
        en: "Colours the square in row `r` and column `c`, in ivory unless you name a colour.",
        zh: "给第 `r` 行第 `c` 列的方格涂色，不指定颜色就涂象牙白。",
      },
      example: 'makeBoard(5, 5); paint(1, 3, "tomato");',
    },
    {
      owner: "global",
      names: ["erase"],
      forms: ["(r: number, c: number): void"],
      description: { en: "Takes the paint off a square.", zh: "擦掉一个方格上涂的颜色。" },
      example: "makeBoard(5, 5); paint(1, 1); paint(1, 2); erase(1, 1);",
    },
    {
      owner: "global",
      names: ["showMaze"],
      forms: ["(): Board"],
      description: {
        en: "Makes a board of the chosen maze file and shows it, with its entrance and exit.",
        zh: "按选中的迷宫文件建立棋盘，并显示迷宫和它的入口、出口。",
      },
      example: "showMaze();",
    },
    {
      owner: "global",
      names: ["loadMaze"],
      forms: ["(): Maze"],
      description: {
        en: "Gives the chosen maze file as `{ rows, cols, entrance, exit, isRoad }`.",
        zh: "读取选中的迷宫文件，返回 `{ rows, cols, entrance, exit, isRoad }`。",
      },
      example: "showMaze(); const maze = loadMaze(); print(maze.rows, maze.cols);",
    },
    {
      owner: "Maze",
      names: ["isRoad"],
      forms: ["(r: number, c: number): boolean"],
      description: {
        en: "Tells whether a square can be walked on, which walls and places outside the maze cannot.",
        zh: "判断一个方格是不是路；墙和迷宫外面都不是路。",
      },
      example: "showMaze(); const maze = loadMaze(); print(maze.isRoad(1, 1));",
    },
    {
      owner: "Maze",
      names: ["rows"],
      forms: [": number"],
      description: {
        en: "How many rows of squares the maze has, walls included.",
        zh: "迷宫一共有多少行方格，墙也算在内。",
      },
      example: "showMaze(); print(loadMaze().rows);",
    },
    {
      owner: "Maze",
      names: ["cols"],
      forms: [": number"],
      description: {
        en: "How many columns of squares the maze has, walls included.",
        zh: "迷宫一共有多少列方格，墙也算在内。",
      },
      example: "showMaze(); print(loadMaze().cols);",
    },
    {
      owner: "Maze",
      names: ["entrance"],
      forms: [": Cell"],
      description: {
        en: "The square where the way through starts, as `[r, c]`.",
        zh: "迷宫入口所在的方格 `[r, c]`。",
      },
      example: 'showMaze(); const [r, c] = loadMaze().entrance; paint(r, c, "gold");',
    },
    {
      owner: "Maze",
      names: ["exit"],
      forms: [": Cell"],
      description: {
        en: "The square where the way through ends, as `[r, c]`.",
        zh: "迷宫出口所在的方格 `[r, c]`。",
      },
      example: 'showMaze(); const [r, c] = loadMaze().exit; paint(r, c, "gold");',
    },
    {
      owner: "global",
      names: ["mazeText"],
      forms: ["(): string"],
      description: {
        en: "Gives the chosen maze as the text of a maze file.",
        zh: "以迷宫文件的文本形式返回选中的迷宫。",
      },
      example: "print(mazeText());",
    },
    {
      owner: "global",
      names: ["fog"],
      forms: ["(): void"],
      description: { en: "Covers the whole board in fog.", zh: "用迷雾盖住整个棋盘。" },
      example: "showMaze(); fog(); reveal(1, 1);",
    },
    {
      owner: "global",
      names: ["reveal"],
      forms: ["(r: number, c: number): void"],
      description: { en: "Lifts the fog from one square.", zh: "揭开一个方格上的迷雾。" },
      example: "showMaze(); fog(); reveal(1, 1); reveal(1, 2);",
    },
    {
      owner: "global",
      names: ["showList"],
      forms: ["<T>(list: T[]): T[]"],
      description: {
        en: "Puts an orange dot on each `[r, c]` square for as long as it is in this stack or queue, and gives back the same array.",
        zh: "给栈或队列里的每个方格 `[r, c]` 画一个橙色圆点，方格取出后圆点就消失；返回这个数组本身。",
      },
      example: "makeBoard(5, 5); const stack = showList([[1, 1]]); stack.push([2, 3]);",
    },
    {
      owner: "global",
      names: ["rainbow"],
      forms: ["(turns: number): string"],
      description: {
        en: "Gives a light colour that goes once round the rainbow as `turns` goes from 0 to 1.",
        zh: "返回一种浅色；`turns` 从 0 变到 1，颜色就沿着彩虹转一圈。",
      },
      example: "makeBoard(1, 9); for (let c = 0; c < 9; c++) paint(0, c, rainbow(c / 9));",
    },
  ],
};
