import type { Catalogue } from "../text.ts";

export const runMessages = {
  "syntax.unexpected": { en: "`{found}` does not belong here.", zh: "这里不该出现 `{found}`。" },
  "syntax.expected": {
    en: "Expected `{expected}` here, but found `{found}`.",
    zh: "这里应该是 `{expected}`，看到的却是 `{found}`。",
  },
  "syntax.endsEarly": {
    en: "The code ends too early. Is a closing `}`, `)` or `]` missing?",
    zh: "代码还没写完就结束了。是不是少了 `}`、`)` 或 `]`？",
  },
  "syntax.runOn": {
    en: "`{found}` cannot follow what comes before it. Is a bracket, comma or operator missing?",
    zh: "`{found}` 接不上前面的内容。是不是少了括号、逗号或运算符？",
  },
  "syntax.openString": { en: "This text has no closing quote.", zh: "这个字符串少了结尾的引号。" },
  "syntax.openComment": {
    en: "This comment has no closing `*/`.",
    zh: "这段注释少了结尾的 `*/`。",
  },
  "syntax.declaredTwice": {
    en: "`{found}` is already declared. Pick another name, or leave out `let` or `const`.",
    zh: "`{found}` 已经声明过了。换个名字，或者去掉 `let`、`const`。",
  },
  "syntax.strayReturn": {
    en: "`return` works only inside a function. Is there a `}` too many above it?",
    zh: "`return` 只能写在函数里。上面是不是多了一个 `}`？",
  },
  "syntax.strayBreak": {
    en: "`{found}` works only inside a loop of the same function.",
    zh: "`{found}` 只能写在同一个函数的循环里。",
  },
  "syntax.noValue": {
    en: "This declaration needs a value: add `= …`.",
    zh: "这个声明需要一个值，请加上 `= …`。",
  },
  "syntax.badTarget": {
    en: "A value cannot be stored in this. To compare, write `===`.",
    zh: "不能给它赋值。如果是想比较，请写 `===`。",
  },
  "syntax.badPattern": {
    en: "This regular expression is not valid.",
    zh: "这个正则表达式写得不对。",
  },
  "syntax.python": {
    en: "This looks like Python, but the sketch's language is TypeScript.",
    zh: "这看起来是 Python，但这个程序的语言是 TypeScript。",
  },
  "syntax.pythonBlock": {
    en: "This line is written as in Python. In TypeScript a block goes in `{ … }`, with no colon before it.",
    zh: "这一行是 Python 的写法。在 TypeScript 里，代码块要放在 `{ … }` 里，前面不加冒号。",
  },
  "syntax.punctuation": {
    en: "Code needs the plain `{plain}` here, not `{found}`. Switch your keyboard to English and type it again.",
    zh: "这里要用英文标点 `{plain}`，不能用 `{found}`。请切换到英文输入法再打一遍。",
  },
  "syntax.other": {
    en: "This is not valid TypeScript. Look closely at `{found}` and what comes before it.",
    zh: "这不是合法的 TypeScript。请仔细看看 `{found}` 和它前面的内容。",
  },

  "run.noImports": {
    en: "A TypeScript sketch cannot import anything. The turtle and `random` are ready to use, so delete this line.",
    zh: "TypeScript 程序里不能导入模块。海龟和 `random` 可以直接使用，删掉这一行就行。",
  },
  "run.noExports": {
    en: "A sketch is a single file with nothing to export. Delete the word `export`.",
    zh: "程序只有一个文件，不需要导出。请删掉 `export`。",
  },
  "run.noNamespaces": {
    en: "A sketch cannot use namespaces. Use a plain object instead.",
    zh: "程序里不能使用命名空间，请改用普通对象。",
  },
  "run.noAsync": {
    en: "A sketch cannot use `async`, `await` or promises. It runs straight to its end, and Run plays it back.",
    zh: "程序里不能使用 `async`、`await` 和 Promise。程序会一口气运行完，点“运行”可以回放。",
  },
  "run.noTimers": {
    en: "A sketch cannot use timers such as `{name}`. Draw everything in order, and Run plays it back slowly.",
    zh: "程序里不能使用 `{name}` 这样的定时器。按顺序画完就好，点“运行”可以慢慢回放。",
  },
  "run.noDialogs": {
    en: "A sketch cannot use `{name}`. Use `print(...)` to show something and `input(...)` to ask.",
    zh: "程序里不能使用 `{name}`。显示内容用 `print(...)`，提问用 `input(...)`。",
  },
  "run.noOutside": {
    en: "A sketch cannot use `{name}`: it runs apart from the page, the network and your files.",
    zh: "程序里不能使用 `{name}`：程序是单独运行的，接触不到网页、网络和你的文件。",
  },

  "run.undefinedName": {
    en: "`{name}` is not defined. Check its spelling, or declare it with `let`. If it is text, put it in quotes.",
    zh: "`{name}` 没有定义。检查一下拼写，或者用 `let` 声明它。如果它是一段文字，请加上引号。",
  },
  "run.blank": {
    en: "`{name}` is a blank. Put your own code in its place.",
    zh: "`{name}` 是一个空，请把它换成你自己的代码。",
  },
  "run.tooEarly": {
    en: "`{name}` is used before the line that declares it has run.",
    zh: "声明 `{name}` 的那一行还没运行，它就被用到了。",
  },
  "run.somethingTooEarly": {
    en: "`{code}` uses a variable before the line that declares it has run.",
    zh: "`{code}` 用到了一个变量，但声明它的那一行还没有运行。",
  },
  "run.noStore": {
    en: "`{code}` stores into something that cannot be changed, such as a number or a text. Should it be an array or an object?",
    zh: "`{code}` 想往一个不能修改的值（比如数字或字符串）里存东西。它是不是应该是数组或对象？",
  },
  "run.badCall": {
    en: "`{code}` calls something that is not a function. Check its spelling.",
    zh: "`{code}` 调用的东西不是函数。请检查拼写。",
  },
  "run.constant": {
    en: "`{code}` changes a constant. Declare it with `let` instead of `const`.",
    zh: "`{code}` 修改了一个常量。请用 `let` 而不是 `const` 来声明它。",
  },
  "run.readOnly": {
    en: "`{name}` is read-only. To have a variable of that name, declare it with `let`.",
    zh: "`{name}` 是只读的。想要一个同名的变量，请用 `let` 声明。",
  },
  "run.notAList": {
    en: "This line needs a list at `{code}`, and got something else. It may be `undefined`, or a single number where a pair such as `[r, c]` was meant.",
    zh: "这一行在 `{code}` 处需要一个数组，得到的却不是。它可能是 `undefined`，也可能本该是 `[r, c]` 这样的一对数，却只有一个数。",
  },
  "run.noObject": {
    en: "`{code}` looks inside something that is `{name}`. Is an index outside its array, or a value missing?",
    zh: "`{code}` 想从 `{name}` 里面取东西。是不是数组下标越界了，或者少了某个值？",
  },
  "run.notAFunction": {
    en: "`{code}` is not a function, so it cannot be called. Check its spelling.",
    zh: "`{code}` 不是函数，不能调用。检查一下拼写。",
  },
  "run.notAClass": {
    en: "`{code}` needs a class, but got something else. Check its spelling.",
    zh: "`{code}` 需要一个类，得到的却是别的东西。检查一下拼写。",
  },
  "run.notACallback": {
    en: "`{code}` needs a function to call, such as `(item) => { … }`. Did you call the function instead of passing it?",
    zh: "`{code}` 需要一个函数，例如 `(item) => { … }`。是不是把函数直接调用了，而不是传给它？",
  },
  "run.notCopyable": {
    en: "`structuredClone` can copy only data, not `{value}`.",
    zh: "`structuredClone` 只能复制数据，不能复制 `{value}`。",
  },
  "run.failed": {
    en: "JavaScript could not run `{code}` ({name}).",
    zh: "JavaScript 无法运行 `{code}`（{name}）。",
  },
  "run.thrown": { en: "The sketch threw {text}", zh: "程序抛出了 {text}" },
  "run.other": { en: "JavaScript stopped here with {text}", zh: "JavaScript 在这里报错了：{text}" },
  "run.needsInput": {
    en: "The sketch is waiting for an answer to `input(...)`.",
    zh: "程序正在等待 `input(...)` 的回答。",
  },
  "run.lost": {
    en: "The run ended without a result, most likely because it used too much memory.",
    zh: "这次运行没有留下结果，多半是因为占用的内存太多了。",
  },
  "run.noWebAssembly": {
    en: "{language} needs WebAssembly, which this browser has turned off. Try another browser, or ask whoever manages this computer.",
    zh: "{language} 需要 WebAssembly，但这个浏览器把它关掉了。请换一个浏览器，或者问问这台电脑的管理员。",
  },
  "run.notFetched": {
    en: "{language} could not be downloaded. Check the connection, then press Run. It is needed only once.",
    zh: "{language} 没能下载下来。请检查网络，再点“运行”。只需要下载一次。",
  },

  "run.controlName": {
    en: "`{caller}` needs a name in quotes first, but got `{value}`.",
    zh: "`{caller}` 的第一个参数应该是带引号的名字，收到的却是 `{value}`。",
  },
  "run.controlText": {
    en: "`{value}` is too long for `{caller}`. The most here is {limit} characters.",
    zh: "`{value}` 对 `{caller}` 来说太长了，这里最多只能有 {limit} 个字符。",
  },
  "run.paramChoices": {
    en: "`param` can offer up to {limit} choices, but got {count}.",
    zh: "`param` 最多只能有 {limit} 个选项，收到的却有 {count} 个。",
  },
  "run.paramDefault": {
    en: '`param("{name}", …)` needs a number, a text, `true` or `false` as its default, but got `{value}`.',
    zh: '`param("{name}", …)` 的默认值应该是数、字符串、`true` 或 `false`，收到的却是 `{value}`。',
  },
  "run.paramNumber": {
    en: "`{name}` must be a number, but was set to `{value}`.",
    zh: "`{name}` 应该是一个数，却被设成了 `{value}`。",
  },
  "run.paramSwitch": {
    en: "`{name}` must be `true` or `false`, but was set to `{value}`.",
    zh: "`{name}` 应该是 `true` 或 `false`，却被设成了 `{value}`。",
  },
  "run.paramOptions": {
    en: 'The options of `param` look like `{ min: 0, max: 10, step: 1 }` or `{ choices: ["a", "b"] }`.',
    zh: '`param` 的选项应该写成 `{ min: 0, max: 10, step: 1 }` 或 `{ choices: ["a", "b"] }`。',
  },
  "run.boardFirst": {
    en: "`{caller}` needs a board. Call `makeBoard(rows, cols)` before it.",
    zh: "`{caller}` 需要棋盘。请先调用 `makeBoard(rows, cols)`。",
  },
  "run.boardSide": {
    en: "`makeBoard` needs whole numbers from 1 to {limit}, but got `{value}`.",
    zh: "`makeBoard` 需要 1 到 {limit} 之间的整数，收到的却是 `{value}`。",
  },
  "run.secondBoard": {
    en: "A sketch has one board, and `makeBoard` has already made it in another size.",
    zh: "一个程序只有一块棋盘，而 `makeBoard` 已经做过一块别的大小的了。",
  },
  "run.routeSize": {
    en: 'The given maze has {rows}×{cols} cells, but the board has another size. Make the board from `param("rows", …)` and `param("cols", …)`, in that order.',
    zh: '给定的迷宫是 {rows}×{cols} 格，棋盘却是别的大小。请按顺序用 `param("rows", …)` 和 `param("cols", …)` 来做棋盘。',
  },
  "run.markerCell": {
    en: "`{name}` must be a cell from (0, 0) to ({lastRow}, {lastCol}), but is `{value}`.",
    zh: "`{name}` 应该是 (0, 0) 到 ({lastRow}, {lastCol}) 之间的格子，现在却是 `{value}`。",
  },
  "run.decorate": {
    en: "`decorate` needs a function, as in `decorate(() => { … })`, but got `{value}`.",
    zh: "`decorate` 需要一个函数，例如 `decorate(() => { … })`，收到的却是 `{value}`。",
  },

  "limit.steps": {
    en: "Stopped after {limit} steps, while line {line} was still repeating. Is this an endless loop?",
    zh: "运行了 {limit} 步，第 {line} 行还在重复，只好停下。这是不是死循环？",
  },
  "limit.work": {
    en: "Stopped on line {line} after {limit} steps. Does the sketch do the same work again and again, or is the task too big?",
    zh: "运行了 {limit} 步，在第 {line} 行停下了。程序是不是在反复做同样的事，或者任务太大了？",
  },
  "limit.stack": {
    en: "Stopped on line {line}: this is too much for one call. Is a very long list spread with `...`, or is something nested very deeply?",
    zh: "在第 {line} 行停下了：一次调用装不下这么多东西。是不是用 `...` 展开了很长的数组，或者嵌套得太深了？",
  },
  "limit.depth": {
    en: "`{name}` keeps calling itself on line {line}, and the recursion got too deep. Does it have a case that stops? In a maze, do you mark cells as visited?",
    zh: "`{name}` 在第 {line} 行不停地调用自己，递归太深了。它有停下来的条件吗？走迷宫时，有没有把格子标记为已访问？",
  },
  "limit.depthWithoutBoard": {
    en: "`{name}` keeps calling itself on line {line}, and the recursion got too deep. Does it have a case that stops, and does each call come closer to it?",
    zh: "`{name}` 在第 {line} 行不停地调用自己，递归太深了。它有停下来的条件吗？每次调用都离这个条件更近了吗？",
  },
  "limit.memory": {
    en: "Stopped on line {line}: the sketch makes or copies too much data for the memory it may use. Is something growing in an endless loop?",
    zh: "在第 {line} 行停下了：程序创建或复制的数据太多，内存不够用。是不是有东西在死循环里越变越大？",
  },
  "limit.clock": {
    en: "Stopped after {limit} seconds, while line {line} was still running. The sketch may never end, or this computer may just be slow.",
    zh: "运行了 {limit} 秒，第 {line} 行还没结束，只好停下。程序可能永远不会结束，也可能只是这台电脑比较慢。",
  },
  "limit.stuck": {
    en: "Stopped after {limit} seconds inside one operation that had not ended.",
    zh: "有一个操作运行了 {limit} 秒还不结束，只好停下。",
  },
  "limit.marks": {
    en: "Stopped on line {line} after {limit} turtle moves or painted squares. Is this an endless loop?",
    zh: "海龟移动和方格涂色已经有 {limit} 次，在第 {line} 行停下了。这是不是死循环？",
  },
  "limit.printing": {
    en: "Stopped on line {line} after printing {limit} lines. Is this an endless loop?",
    zh: "已经输出了 {limit} 行，在第 {line} 行停下了。这是不是死循环？",
  },
  "limit.controls": {
    en: "A sketch can have up to {limit} controls and {limit} markers.",
    zh: "一个程序最多只能有 {limit} 个控件和 {limit} 个标记。",
  },
  "limit.source": {
    en: "This sketch is too long: the limit is {limit} characters.",
    zh: "程序太长了：最多 {limit} 个字符。",
  },
  "limit.statements": { en: "This sketch has too many statements.", zh: "程序里的语句太多了。" },
  "limit.nesting": {
    en: "This sketch nests brackets or operators too deeply to be read.",
    zh: "程序里的括号或运算嵌套得太深，读不下去了。",
  },
  "run.squareOutside": {
    en: "`{caller}` got the square ({row}, {col}), but the board runs from (0, 0) to ({lastRow}, {lastCol}).",
    zh: "`{caller}` 收到的方格是 ({row}, {col})，可棋盘只有 (0, 0) 到 ({lastRow}, {lastCol})。",
  },
  "run.squareAsPair": {
    en: "`{caller}` needs a row and a column, not a pair. Write `{caller}(r, c)` or `{caller}(...square)`.",
    zh: "`{caller}` 需要行和列两个数，而不是一个数组。请写成 `{caller}(r, c)` 或 `{caller}(...square)`。",
  },
  "run.showList": {
    en: "`showList` needs an array of squares, such as a stack or a queue, but got `{value}`.",
    zh: "`showList` 需要一个装着方格的数组，比如栈或队列，收到的却是 `{value}`。",
  },
  "limit.printingInRecursion": {
    en: "Stopped after printing {limit} lines. `{name}` keeps calling itself on line {line}, and none of those calls has ended. Does it ever reach a case that stops?",
    zh: "已经输出了 {limit} 行，只好停下。`{name}` 在第 {line} 行不停地调用自己，却没有一次调用结束。它到得了终止条件吗？",
  },
  "limit.marksInRecursion": {
    en: "Stopped after {limit} turtle moves or painted squares. `{name}` keeps calling itself on line {line}, and none of those calls has ended. Does it ever reach a case that stops?",
    zh: "海龟移动和方格涂色已经有 {limit} 次，只好停下。`{name}` 在第 {line} 行不停地调用自己，却没有一次调用结束。它到得了终止条件吗？",
  },
} satisfies Catalogue;
