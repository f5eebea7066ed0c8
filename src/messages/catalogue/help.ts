import type { Catalogue } from "../text.ts";

export const helpMessages = {
  "type.annotation": {
    en: "You declared `{name}` as `{type}`, but `{code}` is something else.",
    zh: "你把 `{name}` 声明成了 `{type}`，可是 `{code}` 不是这种类型。",
  },
  "type.noMember": {
    en: "`{code}` has nothing called `{name}`. Type a dot after it to see what it has.",
    zh: "`{code}` 里没有 `{name}`。在它后面打一个点，就能看到它有哪些成员。",
  },
  "type.wantsNumber": {
    en: "`{name}` needs a number here, and `{code}` is not one.",
    zh: "`{name}` 在这里需要一个数，可是 `{code}` 不是数。",
  },
  "type.wantsText": {
    en: "`{name}` needs text here, and `{code}` is not text.",
    zh: "`{name}` 在这里需要一个字符串，可是 `{code}` 不是字符串。",
  },
  "type.wantsArray": {
    en: "`{name}` needs an array here, and `{code}` is not one.",
    zh: "`{name}` 在这里需要一个数组，可是 `{code}` 不是数组。",
  },
  "type.wantsFunction": {
    en: "`{name}` needs a function here, and `{code}` is not one.",
    zh: "`{name}` 在这里需要一个函数，可是 `{code}` 不是函数。",
  },
  "type.wantsOther": {
    en: "`{name}` cannot use `{code}` here. Point at its name to see what it takes.",
    zh: "`{name}` 在这里用不了 `{code}`。把鼠标停在函数名上，看看它需要什么。",
  },
  "type.takesNothing": {
    en: "`{name}` takes nothing between its brackets.",
    zh: "`{name}` 不需要参数，括号里应该空着。",
  },
  "type.tooMany": {
    en: "`{name}` is given {count} values here, but takes at most {most}.",
    zh: "`{name}` 最多只要 {most} 个参数，这里却给了 {count} 个。",
  },
  "type.tooFew": {
    en: "`{name}` is missing a value for `{parameter}`.",
    zh: "`{name}` 还缺少参数 `{parameter}`。",
  },
  "type.notAFunction": {
    en: "`{code}` is not a function, so it cannot be called with `( )`.",
    zh: "`{code}` 不是函数，后面不能加 `( )` 来调用。",
  },
  "type.notCalled": {
    en: "`{code}` is a function. Add `( )` to call it and get its answer.",
    zh: "`{code}` 是一个函数，加上 `( )` 调用它，才能得到结果。",
  },
  "type.arrayAsNumber": {
    en: "`{code}` is an array, so it does not work as a number. Did you mean one of its items, or its `.length`?",
    zh: "`{code}` 是数组，不能当成数来用。你要的是其中的一个元素，还是它的 `.length`？",
  },
  "type.textAsNumber": {
    en: "`{code}` is text, so it does not work as a number. To repeat text, use `.repeat(n)`.",
    zh: "`{code}` 是字符串，不能当成数来用。想重复一个字符串，请用 `.repeat(n)`。",
  },
  "type.textIsNoNumber": {
    en: "`{left}` and `{right}` are never equal: one is text and the other a number. Convert the text with `Number(…)`.",
    zh: "`{left}` 和 `{right}` 永远不相等：一个是字符串，一个是数。请先用 `Number(…)` 把字符串转换成数。",
  },
  "type.neverEqual": {
    en: "`{left}` and `{right}` are never equal, because they are different kinds of value.",
    zh: "`{left}` 和 `{right}` 类型不同，永远不会相等。",
  },
  "type.constant": {
    en: "`{name}` is a `const`, so it cannot change. Declare it with `let`.",
    zh: "`{name}` 是用 `const` 声明的，不能改变。请改用 `let` 声明。",
  },
  "help.suggestions": { en: "Suggestions", zh: "补全建议" },
  "help.argumentHint": { en: "Argument hint", zh: "参数提示" },
  "help.own": { en: "yours", zh: "自定义" },
  "guide.choosePython": {
    en: "Python runs here as it is, so there is nothing to translate. Open the playground or an exercise, and choose Python in the menu under the editor. Import `turtle` as usual, and the boards and mazes from `turtlemaze`. Your code in each language is kept when you switch.",
    zh: "Python 程序在这里可以直接运行，不用改写。打开自由练习或任意一道练习，在编辑器下方的菜单里选择 Python 即可。照常导入 `turtle`，棋盘和迷宫从 `turtlemaze` 导入。切换语言时，两种语言的代码都会保留。",
  },
  "guide.onlyPython": {
    en: "Python runs here as it is, and every sketch of this course is in Python. Import `turtle` as usual, and the boards and mazes from `turtlemaze`.",
    zh: "Python 程序在这里可以直接运行，这门课程的程序都用 Python 来写。照常导入 `turtle`，棋盘和迷宫从 `turtlemaze` 导入。",
  },
  "guide.pythonLeftOut": {
    en: "This course does not offer Python, so its sketches are in TypeScript.",
    zh: "这门课程不提供 Python，程序都用 TypeScript 来写。",
  },
  "guide.comparison": {
    en: "If you know Python and want to learn TypeScript, here are the two side by side, with the places where they only look alike.",
    zh: "如果你会 Python，还想学 TypeScript，下面是两种语言的对照，也指出了它们看着像、其实不一样的地方。",
  },
  "reference.intro": {
    en: "Every name that a sketch can use. Choose one to try its example and change it.",
    zh: "程序里能用的名字都在这里。点开一条就能试它的示例，还可以随意修改。",
  },
  "reference.search": { en: "Search the reference", zh: "搜索参考手册" },
  "reference.searchHint": { en: "A name, or what it does", zh: "输入名字或用途" },
  "reference.groups": { en: "Topics", zh: "分类" },
  "reference.found": { en: "Found: {count}", zh: "找到 {count} 条" },
  "reference.nothing": {
    en: "Nothing matches. Try a shorter word, or another one.",
    zh: "没有找到。换一个词，或者少打几个字试试。",
  },
  "reference.aliases": { en: "Also written", zh: "也可以写成" },
  "reference.moving": { en: "Moving", zh: "移动" },
  "reference.position": { en: "Position and direction", zh: "位置与方向" },
  "reference.pen": { en: "Pen", zh: "画笔" },
  "reference.marking": { en: "Filling and marking", zh: "填色与标记" },
  "reference.turtles": { en: "Turtles", zh: "海龟" },
  "reference.screen": { en: "Screen", zh: "屏幕" },
  "reference.shapes": { en: "Turtle shapes", zh: "海龟的外形" },
  "reference.moreTurtle": { en: "More turtle commands", zh: "更多海龟命令" },
  "reference.random": { en: "Chance", zh: "随机" },
  "reference.textIo": { en: "Input and output", zh: "输入与输出" },
  "reference.boards": { en: "Boards", zh: "棋盘" },
  "reference.squares": { en: "Squares and maze files", zh: "方格与迷宫文件" },
  "reference.arrays": { en: "Arrays", zh: "数组" },
  "reference.lists": { en: "Lists, tuples and queues", zh: "列表、元组与队列" },
  "reference.loops": { en: "Going through items", zh: "遍历与汇总" },
  "reference.dicts": { en: "Sets and dictionaries", zh: "集合与字典" },
  "reference.modules": { en: "Modules", zh: "模块" },
  "reference.text": { en: "Text", zh: "字符串" },
  "reference.collections": { en: "Sets and maps", zh: "集合与映射" },
  "reference.numbers": { en: "Numbers", zh: "数" },
} satisfies Catalogue;
