import type { Catalogue } from "../text.ts";

export const generatingMessages = {
  "generating.endlessCalls": {
    en: "The room {room} is dug again and again, so the calls never end: mark a room before you try the rooms around it, and skip the marked ones.",
    zh: "房间 {room} 被挖了一次又一次，调用永远结束不了：先给房间做记号，再去试周围的房间，并且跳过有记号的。",
  },
  "generating.endlessList": {
    en: "The room {room} is dug again and again: mark a room at the moment you add it to the list, and never add a marked one.",
    zh: "房间 {room} 被挖了一次又一次：放入房间的同时就要做记号，有记号的房间不能再放入。",
  },
  "generating.neverRemoved": {
    en: "The room {room} is taken again and again, so the list never empties: taking a room must also remove it from the list.",
    zh: "房间 {room} 被取了一次又一次，等着的房间永远取不完：取出一个房间时，还要把它删掉。",
  },
  "generating.startsInCorner": {
    en: "(0, 0) is a corner of the outer wall: start digging from the first room, (1, 1).",
    zh: "(0, 0) 是外墙的墙角：要从第一个房间 (1, 1) 开始挖。",
  },
  "generating.pillar": {
    en: "{square} is a pillar, which must stay wall: rooms are two squares apart, and the only square to open between them is the one halfway.",
    zh: "{square} 不能挖开：房间之间相隔两步，要打通的只有正中间的那个方格。",
  },
  "generating.notStarted": {
    en: "The digging has not left the first room yet: from (1, 1), go on to each room around it that is inside and not seen.",
    zh: "挖掘还没离开第一个房间：从 (1, 1) 出发，接着挖周围每个在外墙以内、又没有记号的房间。",
  },
  "generating.stuck": {
    en: "The digging has not left the first room yet: from (1, 1), go on to each room around it that is inside and not seen. Is the `!` missing before `seen[i][j]`?",
    zh: "挖掘还没离开第一个房间：从 (1, 1) 出发，接着挖周围每个在外墙以内、又没有记号的房间。`seen[i][j]` 前面是不是漏了 `!`？",
  },
  "generating.noWallOpened": {
    en: "The rooms are dug, but no wall between them is open: on the way from (r, c) to (i, j), also paint the square halfway.",
    zh: "房间挖开了，它们之间的墙却一堵也没打通：从 (r, c) 去 (i, j) 时，还要给正中间的方格涂色。",
  },
  "generating.roomUnpainted": {
    en: "A wall is open towards the room {room}, but the room itself is never painted: do you go on to every new room that you find, and paint it?",
    zh: "通向房间 {room} 的墙打通了，房间本身却没有涂色：发现的每个新房间，后来都去挖了、涂了色吗？",
  },
  "generating.roomMissed": {
    en: "The room {room} is never reached: does every room try all four directions, right up to the outer wall?",
    zh: "房间 {room} 始终没有挖到：每个房间都把四个方向试全了吗？紧挨外墙的房间也算进去了吗？",
  },
  "generating.roomCutOff": {
    en: "The room {room} is dug, but not joined to (1, 1): open the wall halfway on every step into a new room.",
    zh: "房间 {room} 挖开了，却和 (1, 1) 不相通：每次走向新房间，都要打通正中间的墙。",
  },
  "generating.loopOfCalls": {
    en: "The roads through {room} form a loop: open a wall only into a new room, and test that just before each step.",
    zh: "经过 {room} 的路连成了回路：墙后面是新房间，才能打通，而且要在每走一步之前检查。",
  },
  "generating.loopOfList": {
    en: "The roads through {room} form a loop, because two walls were opened into one room: open a wall only into a new room, and mark that room at once.",
    zh: "经过 {room} 的路连成了回路，因为同一个房间被从两面挖了进去：只朝新房间打通墙，并且马上给它做记号。",
  },
  "generating.hole": {
    en: "There is a hole in the outer wall at {square}: its only doors are the entrance, (1, 0), and the exit, (rows − 2, cols − 1).",
    zh: "外墙在 {square} 破了个洞：门只有两扇，入口 (1, 0) 和出口 (rows − 2, cols − 1)。",
  },
  "generating.noEntrance": {
    en: "The entrance is still wall: paint (1, 0).",
    zh: "入口还是墙：请给 (1, 0) 涂色。",
  },
  "generating.noExit": {
    en: "The exit is still wall: paint (rows − 2, cols − 1), which here is {square}.",
    zh: "出口还是墙：请给 (rows − 2, cols − 1) 涂色，在这里就是 {square}。",
  },

  "generating.notFixed": {
    en: "The wall at {square} changes with the seed: leave out all randomness for now, and always try up, right, down, left.",
    zh: "{square} 这堵墙会随着随机种子变化：这里先不要用随机，总是按上、右、下、左的顺序试。",
  },
  "generating.otherOrder": {
    en: "The method is right, but {square} should be open: try the directions in the order up, right, down, left.",
    zh: "方法对了，可是 {square} 应该打通：请按上、右、下、左的顺序试各个方向。",
  },
  "generating.otherPattern": {
    en: "This is a maze, but the method asked for would open {square}: start from (1, 1), and follow the steps of the task.",
    zh: "这是一个迷宫，可是按题目的方法，{square} 应该打通：请从 (1, 1) 出发，照着题目的步骤做。",
  },
  "generating.notDeep": {
    en: "Recursion would open {square}, but here a room claims all its neighbours, which are marked at once: let the call for one room finish before you mark the next.",
    zh: "递归会打通 {square}，可这里一下子给周围的房间都做了记号：要等一个房间的调用结束，再给下一个做记号。",
  },
  "generating.tooDeep": {
    en: "This is a depth-first maze, as recursion digs, so {square} stays shut: here, mark each new room and open its wall at the moment you add it to the list.",
    zh: "这是递归挖出的迷宫，所以 {square} 没有打通：这道题里，放入新房间的同时，就要给它做记号、打通墙。",
  },
  "generating.tookOldest": {
    en: "This is a queue's maze, so {square} stays shut: a stack takes the newest room, so add with `push` and take with `pop`.",
    zh: "这是队列挖出的迷宫，所以 {square} 没有打通：栈取出的是最新的房间，要用 `push` 放入，用 `pop` 取出。",
  },
  "generating.tookNewest": {
    en: "This is a stack's maze, so {square} stays shut: a queue takes the oldest room, so add with `push` and take with `shift`.",
    zh: "这是栈挖出的迷宫，所以 {square} 没有打通：队列取出的是最早的房间，要用 `push` 放入，用 `shift` 取出。",
  },
  "generating.outOfTurn": {
    en: "The picture is right, but {room} is painted out of turn, before {due}, which should come first: follow the steps of the task, and paint each room as you reach it.",
    zh: "图案是对的，可是 {room} 比 {due} 先涂了色，顺序反了：请照着题目的步骤做，挖到哪个房间，才给哪个涂色。",
  },
  "generating.sameMaze": {
    en: "Two seeds give the same maze: the loop must go through your `add` and `take`, and leave the seed to the page.",
    zh: "两个随机种子挖出了同一个迷宫：循环里要用你写的 `add` 和 `take`，也不要在程序里自己设种子。",
  },

  "generating.tookNothing": {
    en: "`take()` gave back nothing while a room was waiting: it must `return` the room, and the last place in the list is <ts>`length - 1`</ts><py>its length minus 1</py>.",
    zh: "还有房间在等着，`take()` 却什么也没返回：它要用 `return` 返回房间，而且最后一个下标是<ts> `length - 1`</ts><py>列表的长度减 1</py>。",
  },
  "generating.tookList": {
    en: "`take()` gave back a list with the room inside it: <ts>`splice`</ts><py>a slice</py> returns a list of all that it cut out, so take item `[0]` of that.",
    zh: "`take()` 返回的是一个装着房间的<ts>数组：`splice` </ts><py>列表：切片</py>返回的是剪下来的所有元素，要再取它的第 `[0]` 项。",
  },
  "generating.tookStranger": {
    en: "With {waiting} waiting, `take()` gave back {value}: each room that is added must come out exactly once.",
    zh: "等着的是 {waiting}，`take()` 却返回了 {value}：放入的每个房间，都要恰好取出一次。",
  },
} satisfies Catalogue;
