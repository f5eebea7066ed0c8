import type { Group } from "../entry.ts";

export const boards: Group = {
  title: "reference.boards",
  entries: [
    {
      owner: "global",
      names: ["makeBoard"],
      forms: ["(rows: number, cols: number): Board"],
      description: {
        en: "Lays out the sketch's one board, and gives its measures as `{ size, x0, y0 }`.",
        zh: "建立棋盘（每个程序只有一个），并返回它的尺寸 `{ size, x0, y0 }`。",
      },
      example: "const { size, x0, y0 } = makeBoard(4, 6); teleport(x0, y0); forward(size);",
    },
    {
      owner: "Board",
      names: ["size"],
      forms: [": number"],
      description: {
        en: "The distance from the centre of one cell to the centre of the next.",
        zh: "相邻两个格子中心之间的距离。",
      },
      example: "const board = makeBoard(5, 5); forward(board.size);",
    },
    {
      owner: "Board",
      names: ["x0"],
      forms: [": number"],
      description: {
        en: "The x of the centre of column 0, so that column `c` is at `x0 + c * size`.",
        zh: "第 0 列中心的 x 坐标；第 `c` 列就在 `x0 + c * size`。",
      },
      example: "const board = makeBoard(5, 5); setx(board.x0);",
    },
    {
      owner: "Board",
      names: ["y0"],
      forms: [": number"],
      description: {
        en: "The y of the centre of row 0, so that row `r` is at `y0 - r * size`.",
        zh: "第 0 行中心的 y 坐标；第 `r` 行就在 `y0 - r * size`。",
      },
      example: "const board = makeBoard(5, 5); sety(board.y0);",
    },
    {
      owner: "global",
      names: ["pickCell"],
      forms: ["(name: string, initial?: Cell | string): Cell"],
      description: {
        en: "Puts a marker that you can drag on the board, and gives its cell as `[r, c]`.",
        zh: "在棋盘上放一个可以拖动的标记，并返回它所在的格子 `[r, c]`。",
      },
      example: 'makeBoard(5, 5); print(pickCell("start", [1, 2]));',
    },
    {
      owner: "global",
      names: ["givenRoute"],
      forms: ["(): Cell[][][]"],
      description: {
        en: "Shows a ready-made maze and gives its `route`, in which `route[r][c]` lists the cells joined to (r, c).",
        zh: "显示一个现成的迷宫并返回它的 `route`：`route[r][c]` 列出了与 (r, c) 连通的相邻格子。",
      },
      example: "makeBoard(5, 5); const route = givenRoute(); print(route[0][0]);",
    },
  ],
};
