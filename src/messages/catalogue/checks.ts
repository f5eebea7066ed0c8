import type { Catalogue } from "../text.ts";

export const checkMessages = {
  "check.passed": { en: "Passed. Well done!", zh: "通过了，真棒！" },
  "check.onLine": { en: "Line {line}: {text}", zh: "第 {line} 行：{text}" },
  "check.noBoard": {
    en: "The sketch makes no board. Keep the call to `makeBoard(rows, cols)`.",
    zh: "程序没有做棋盘。请保留 `makeBoard(rows, cols)` 这一句。",
  },
  "check.boardSize": {
    en: "The check asked for a {wanted} board, but the sketch made {made}. Call `makeBoard(rows, cols)` with the values from `param`.",
    zh: "检查要的是 {wanted} 的棋盘，程序做的却是 {made}。请用 `param` 得到的值来调用 `makeBoard(rows, cols)`。",
  },
  "check.noGivenRoute": {
    en: "The sketch no longer reads `givenRoute()`, which is how the check hands it a maze.",
    zh: "程序不再读取 `givenRoute()` 了，而检查正是通过它把迷宫交给程序的。",
  },
  "check.unreadParam": {
    en: 'The sketch no longer reads `param("{name}", …)`, which the check sets to try different cases.',
    zh: '程序不再读取 `param("{name}", …)` 了，而检查要靠它来尝试不同的情况。',
  },
  "check.unreadMarker": {
    en: 'The sketch no longer reads `pickCell("{name}")`, which the check sets to try different cases.',
    zh: '程序不再读取 `pickCell("{name}")` 了，而检查要靠它来尝试不同的情况。',
  },
  "check.asksForInput": {
    en: "The sketch waits for `input(...)`, which this check does not answer. Put a value in its place, or use `param` or `pickCell`.",
    zh: "程序在等待 `input(...)`，但这项检查不会回答它。请把它换成一个具体的值，或者改用 `param` 或 `pickCell`。",
  },
  "check.noVariable": {
    en: "The check reads a variable named `{name}`. Create it outside every function.",
    zh: "检查要读取名为 `{name}` 的变量。请在所有函数的外面创建它。",
  },
  "check.noRecursion": {
    en: "That works, but no function here calls itself. This exercise is practice in recursion: do one step, and hand the rest to another call.",
    zh: "结果是对的，不过这里没有函数调用它自己。这道题练的是递归：自己做一步，剩下的交给下一次调用。",
  },
  "check.notRecursive": {
    en: "That works, but `{name}` gets its answer without recursion, which is what this exercise practises. Have it call itself on a smaller problem.",
    zh: "结果是对的，不过 `{name}` 没有用递归，而这道题练的正是递归。让它调用自己去解决一个更小的问题。",
  },
  "check.shallowRecursion": {
    en: "There is a recursion here, but it goes no deeper for a larger problem, so something else is doing the work. Let each call do one step, and hand on the rest.",
    zh: "这里虽然有递归，但问题变大时它并没有变深，活儿是别的代码干的。让每次调用只做一步，剩下的交给下一次调用。",
  },
  "check.wrongResult": {
    en: "`{call}` should return `{expected}`, but yours returns `{value}`.",
    zh: "`{call}` 应该返回 `{expected}`，你的却返回了 `{value}`。",
  },
  "check.returnsNothing": {
    en: "`{call}` should return `{expected}`, but yours returns nothing. Does every way through the function end in a `return`? Printing is not returning.",
    zh: "`{call}` 应该返回 `{expected}`，你的却什么也没返回。函数里的每一条路都以 `return` 结束了吗？打印不等于返回。",
  },
  "examples.notCall": {
    en: "`{text}` is not a call. Write one to a line, such as `factorial(3)` or `factorial(3) -> 6`.",
    zh: "`{text}` 不是一次调用。每行写一个，比如 `factorial(3)` 或 `factorial(3) -> 6`。",
  },
  "examples.badValue": {
    en: '`{text}` has a value that cannot be read. Use numbers, text in quotes, true, false, null, lists such as `[1, 2]` and tables such as `{ "a": 1 }`, with no calculations.',
    zh: '`{text}` 里有读不懂的值。可以用数、带引号的文字、true、false、null、`[1, 2]` 这样的列表和 `{ "a": 1 }` 这样的表，不能带运算。',
  },
  "examples.longLine": {
    en: "An example may have at most {most} characters.",
    zh: "一个示例最多 {most} 个字符。",
  },
  "examples.tooMany": {
    en: "There may be at most {most} example calls.",
    zh: "示例调用最多只能有 {most} 个。",
  },
  "examples.noResult": {
    en: "The solution's `{name}` returns nothing, so any answer would pass. To judge what it draws or prints, call it in the starter and the solution, and remove its examples.",
    zh: "参考答案里的 `{name}` 什么也不返回，所以任何答案都能通过。要检查它画的图或打印的内容，请在初始代码和参考答案里调用它，并删掉它的示例。",
  },
  "examples.emptySolution": {
    en: "The solution draws nothing and prints nothing to compare with.",
    zh: "参考答案既没有画图也没有打印，没有可以对照的结果。",
  },
  "check.noFunction": {
    en: "The check calls a function named `{name}`. Define it outside every other function.",
    zh: "检查要调用名为 `{name}` 的函数。请在其他函数的外面定义它。",
  },
  "check.noInk": { en: "The turtle has not drawn anything yet.", zh: "海龟还什么都没画。" },
  "check.extraLine": {
    en: "There is a line from {from} to {to} that is not in the picture.",
    zh: "多了一条从 {from} 到 {to} 的线。",
  },
  "check.missingLine": {
    en: "The line from {from} to {to} is missing.",
    zh: "少了一条从 {from} 到 {to} 的线。",
  },
  "check.missing.square": {
    en: "Square {name} should be painted.",
    zh: "方格 {name} 应该涂上颜色。",
  },
  "check.extra.square": {
    en: "Square {name} should not be painted.",
    zh: "方格 {name} 不应该涂色。",
  },
  "check.missing.dot": {
    en: "There should be a dot of size {name} at {at}.",
    zh: "{at} 处应该有一个大小为 {name} 的圆点。",
  },
  "check.extra.dot": {
    en: "There is a dot of size {name} at {at} that is not in the picture.",
    zh: "{at} 处多了一个大小为 {name} 的圆点。",
  },
  "check.missing.text": {
    en: "The text “{name}” should be written at {at}.",
    zh: "{at} 处应该写着“{name}”。",
  },
  "check.extra.text": {
    en: "The text “{name}” at {at} is not in the picture.",
    zh: "{at} 处多写了“{name}”。",
  },
  "check.missing.stamp": {
    en: "There should be a stamp ({name}) at {at}.",
    zh: "{at} 处应该有一个印章（{name}）。",
  },
  "check.extra.stamp": {
    en: "There is a stamp ({name}) at {at} that is not in the picture.",
    zh: "{at} 处多了一个印章（{name}）。",
  },
  "check.missing.fill": {
    en: "The area round {at} should be filled.",
    zh: "{at} 周围的区域应该填色。",
  },
  "check.extra.fill": {
    en: "The area round {at} should not be filled.",
    zh: "{at} 周围的区域不应该填色。",
  },
  "check.lineColor": {
    en: "The line from {from} to {to} should be `{color}`.",
    zh: "从 {from} 到 {to} 的线应该是 `{color}` 色。",
  },
  "check.squareColor": {
    en: "Square {name} should be `{color}`.",
    zh: "方格 {name} 应该是 `{color}` 色。",
  },
  "check.colorAt": {
    en: "The colour at {at} should be `{color}`.",
    zh: "{at} 处的颜色应该是 `{color}`。",
  },
  "check.backgroundColor": {
    en: "The background should be `{color}`.",
    zh: "背景色应该是 `{color}`。",
  },
  "check.wrongPrint": {
    en: "Printed line {number} is “{printed}”, but should be “{wanted}”.",
    zh: "输出的第 {number} 行是“{printed}”，应该是“{wanted}”。",
  },
  "check.missingPrint": {
    en: "Printed line {number} is missing: it should be “{wanted}”.",
    zh: "少输出了第 {number} 行：它应该是“{wanted}”。",
  },
  "check.extraPrint": {
    en: "Printed line {number}, “{printed}”, is one too many.",
    zh: "多输出了第 {number} 行：“{printed}”。",
  },
  "check.notRecorded": {
    en: "It needs the solution for a case that this copy of the course does not have. Please tell your teacher.",
    zh: "它需要参考答案在某种情况下的结果，但这份课程里没有。请告诉老师。",
  },
  "check.inkOutside": { en: "A line runs off the board.", zh: "有一条线画到棋盘外面去了。" },
  "check.inkFromHome": {
    en: "The turtle drew a line on its way from the middle to its first cell: lift the pen for that move.",
    zh: "海龟从正中间走向第一个格子时画出了一条线：这一步要先抬笔。",
  },
  "check.inkDiagonal": {
    en: "A line cuts across from {from} to {to}, but passages only go up, down, left and right.",
    zh: "有一条线从 {from} 斜着穿到了 {to}，可是通道只能朝上下左右走。",
  },
  "check.inkOffCentre": {
    en: "A line near {from} does not run from the centre of one cell to the centre of another.",
    zh: "{from} 附近有一条线，没有从一个格子的中心连到另一个格子的中心。",
  },
  "check.inkUnseen": {
    en: "The `{color}` line cannot be seen, because it looks like the floor under it: choose a colour that stands out.",
    zh: "颜色为 `{color}` 的线看不见，因为它和下面的地面几乎一个颜色：请换一种显眼的颜色。",
  },
  "check.noPath": {
    en: "No path has been drawn from the start to the goal.",
    zh: "还没有画出从起点到终点的路径。",
  },
  "check.pathNotNeeded": {
    en: "Here the start is also the goal, so the path is that one cell and needs no line.",
    zh: "这一次起点就是终点，路径只有这一个格子，不用画线。",
  },
  "check.pathThroughWall": {
    en: "The path goes through a wall between {from} and {to}: step only to cells that `route[r][c]` lists.",
    zh: "路径在 {from} 和 {to} 之间穿墙了：只能走向 `route[r][c]` 里列出的格子。",
  },
  "check.pathMissesStart": {
    en: "The path does not begin at the start, {cell}.",
    zh: "路径没有从起点 {cell} 出发。",
  },
  "check.pathLoop": {
    en: "The line runs round a loop and back to {cell}, but a path visits each cell only once.",
    zh: "这条线绕了一个回路，又回到了 {cell}，可是路径上的每个格子只能经过一次。",
  },
  "check.pathStopsShort": {
    en: "The path stops at {cell}, short of the goal at {goal}.",
    zh: "路径停在了 {cell}，还没有走到终点 {goal}。",
  },
  "check.pathGap": {
    en: "The path has a gap: the line from the start breaks off at {cell}.",
    zh: "路径中间有缺口：从起点出发的线在 {cell} 断开了。",
  },
  "check.pathBranch": {
    en: "A dead end branches off the path at {cell}: a cell that leads nowhere must come off the path again.",
    zh: "路径在 {cell} 岔出了一条死胡同：走不通的格子要从路径里拿掉。",
  },
  "check.pathPastGoal": {
    en: "The line reaches the goal at {cell} and carries on: stop as soon as the goal is found.",
    zh: "这条线到了终点 {cell} 还在往前走：一找到终点就该停下。",
  },
  "check.pathStray": {
    en: "There is a line at {cell} that is not part of the path.",
    zh: "{cell} 那里有一条不属于路径的线。",
  },
  "check.pathLeap": {
    en: "The path runs into a dead end at {from} and then leaps to {to}: a cell that leads nowhere must come off the path again.",
    zh: "路径走进了 {from} 的死胡同，又直接跳到了 {to}：走不通的格子要从路径里拿掉。",
  },
  "check.mazeBorrowed": {
    en: "`givenRoute()` is a ready-made maze, and this exercise asks you to carve your own.",
    zh: "`givenRoute()` 给的是现成的迷宫，这道练习要你自己挖一个。",
  },
  "check.mazeCutOff": {
    en: "No passages lead from (0, 0) to {cell}, but the maze must join every cell.",
    zh: "从 (0, 0) 沿着通道走不到 {cell}，可是迷宫必须连通所有格子。",
  },
  "check.routeShape": {
    en: "On this board `route` must be a list of {rows} rows, each holding {cols} lists: one list for every cell.",
    zh: "在这个棋盘上，`route` 应该有 {rows} 行，每行 {cols} 个格子，每个格子又各有一个<ts>数组</ts><py>列表</py>。",
  },
  "check.routeNotList": {
    en: "`{list}` is `{value}`, but it should be a list, starting as `[]`.",
    zh: "`{list}` 现在是 `{value}`，它应该是一个<ts>数组</ts><py>列表</py>，一开始是 `[]`。",
  },
  "check.routeShared": {
    en: "`{list}` and `{other}` are one shared list, so what is added to either shows in both: give each cell a new `[]` of its own.",
    zh: "`{list}` 和 `{other}` 共用同一个<ts>数组</ts><py>列表</py>，往一个里添加，另一个里也会出现：请给每个格子都新建一个自己的 `[]`。",
  },
  "check.routeNotPair": {
    en: "`{list}` holds `{value}`, which is not a cell: add row and column as one pair, with <ts>`push([i, j])`</ts><py>`append((i, j))`</py>.",
    zh: "`{list}` 里的 `{value}` 不是一个格子：请用 <ts>`push([i, j])`</ts><py>`append((i, j))`</py> 把行和列作为一对放进去。",
  },
  "check.routeEmpty": {
    en: "Every list in `route` is still empty: record each passage as it is carved, such as this one from {from} to {to}.",
    zh: "`route` 里的<ts>数组</ts><py>列表</py>还都是空的：每挖一条通道就要记下来，比如从 {from} 到 {to} 的这一条。",
  },
  "check.routeOutside": {
    en: "`{list}` lists `{value}`, which is off the board: record a neighbour, row first, only when the turtle carves to it.",
    zh: "`{list}` 里的 `{value}` 在棋盘外面：只有海龟真的挖过去时才记录这个邻居，而且先写行、后写列。",
  },
  "check.routeNotNeighbour": {
    en: "`{list}` lists `{value}`, which is not a neighbour of {from}: each end of a passage lists the other end, row first.",
    zh: "`{list}` 里的 `{value}` 不是 {from} 的邻居：通道的每一端记的都是另一端，先写行、后写列。",
  },
  "check.routeWall": {
    en: "`{list}` lists `{value}`, but the picture has a wall there: record a passage only when the turtle carves it.",
    zh: "`{list}` 里有 `{value}`，可图上那里是一堵墙：只有海龟真的挖通了，才记录这条通道。",
  },
  "check.routeTwice": {
    en: "`{list}` lists `{value}` more than once: record a passage only if the two cells are not joined already.",
    zh: "`{list}` 里的 `{value}` 出现了不止一次：两个格子还没有连通时，才记录这条通道。",
  },
  "check.routeOneWay": {
    en: "The passage from {from} to {to} is recorded one way only: `{other}` must list {from} too.",
    zh: "从 {from} 到 {to} 的通道只记了一个方向：`{other}` 里也要有 {from}。",
  },
  "check.routeMissing": {
    en: "The passage between {from} and {to} is drawn but not recorded: add it to both cells' lists in `route`.",
    zh: "{from} 和 {to} 之间的通道画出来了，却没有记录：请把它加到 `route` 中这两个格子的<ts>数组</ts><py>列表</py>里。",
  },
  "check.unreadMaze": {
    en: "The sketch no longer reads `loadMaze()` or `mazeText()`, which is how the check hands it a maze.",
    zh: "程序不再读取 `loadMaze()` 或 `mazeText()` 了，而检查正是通过它把迷宫交给程序的。",
  },
  "check.noMazeShown": {
    en: "The board is not the maze that the check handed over. Keep the call to `showMaze()`.",
    zh: "棋盘上不是检查给出的那个迷宫。请保留 `showMaze()` 这一句。",
  },
  "check.paintOnWall": {
    en: "{cell} is painted, but it is a wall: step onto a square only if `maze.isRoad` says that it is road.",
    zh: "{cell} 是墙，却被涂了色：要先用 `maze.isRoad` 确认是路，才能走上去。",
  },
  "check.paintOnWalledExit": {
    en: "The exit {cell} is painted, but in this maze it is walled up: test for a wall before you test for the exit.",
    zh: "出口 {cell} 被涂了色，可这个迷宫的出口被墙堵住了：要先判断是不是墙，再判断是不是出口。",
  },
  "check.searchEndless": {
    en: "The search comes back to {cell} again and again, so it never ends: mark each square as visited before trying its neighbours, and keep out of marked ones.",
    zh: "搜索一次又一次回到 {cell}，永远结束不了：一到方格就先记为已访问，再去试邻居，而且不再走进已访问的方格。",
  },
  "check.searchStuck": {
    en: "The search starts at {cell} but goes into none of its neighbours. It should enter those that are not marked yet: is the `!` missing before `{grid}[i][j]`?",
    zh: "搜索从 {cell} 开始了，却一个邻居也没走进去。要走进的是还没做记号的邻居：`{grid}[i][j]` 前面是不是漏了 `!`？",
  },
  "check.noPaint": {
    en: "No square is left painted, but this maze has a path from the entrance to the exit.",
    zh: "最后没有一个方格留着颜色，可这个迷宫是有路从入口通到出口的。",
  },
  "check.paintMissesEntrance": {
    en: "The path leaves out the entrance, {cell}: paint it in the path's colour too.",
    zh: "路径漏掉了入口 {cell}：入口也要涂成路径的颜色。",
  },
  "check.paintMissesExit": {
    en: "The path leaves out the exit, {cell}: it must end up in the same colour as the entrance.",
    zh: "路径漏掉了出口 {cell}：它最后要和入口是同一种颜色。",
  },
  "check.paintStopsShort": {
    en: "The path, in the entrance's colour, stops at {cell}, short of the exit at {exit}.",
    zh: "和入口同色的路径停在了 {cell}，还没有走到出口 {exit}。",
  },
  "check.paintGap": {
    en: "The path has a gap: from the entrance, its colour breaks off at {cell}.",
    zh: "路径中间有缺口：从入口出发，它的颜色在 {cell} 断开了。",
  },
  "check.paintBranch": {
    en: "A dead end branches off the path at {cell}: only the path itself may be left in the entrance's colour.",
    zh: "路径在 {cell} 岔出了一条死胡同：最后和入口同色的，只能是路径本身。",
  },
  "check.paintLoop": {
    en: "The path forks at {cell} and joins up again: leave just one way through in the entrance's colour.",
    zh: "路径在 {cell} 分了岔，后来又会合了：最后和入口同色的，只能有一条路。",
  },
  "check.paintPastExit": {
    en: "The path reaches the exit at {cell} and carries on: stop as soon as the exit is found.",
    zh: "路径到了出口 {cell} 还在往前走：一找到出口就该停下。",
  },
  "check.paintStray": {
    en: "{cell} is left in the path's colour, but is not joined to the path.",
    zh: "{cell} 留着路径的颜色，却没有和路径连在一起。",
  },
} satisfies Catalogue;
