import type { Catalogue } from "../text.ts";

export const warningMessages = {
  "fix.write": { en: "Change to `{code}`", zh: "改成 `{code}`" },
  "fix.add": { en: "Add `{code}`", zh: "加上 `{code}`" },
  "fix.remove": { en: "Remove `{code}`", zh: "删掉 `{code}`" },
  "fix.joinLines": { en: "Join the two lines", zh: "把两行合成一行" },
  "fix.moveBrace": { en: "Move the `}` there", zh: "把 `}` 移到那里" },
  "fix.template": { en: "Use backticks", zh: "改用反引号" },
  "fix.keyboard": { en: "Mend all such characters", zh: "一次改好所有这类字符" },

  "syntax.unclosed": {
    en: "This `{opener}` is never closed: a `{closer}` is missing.",
    zh: "这个 `{opener}` 没有闭合：少了一个 `{closer}`。",
  },
  "syntax.unclosedBlock": {
    en: "This `{` is never closed. Going by the indentation, its `}` belongs after line {line}.",
    zh: "这个 `{` 没有闭合。从缩进看，它的 `}` 应该写在第 {line} 行之后。",
  },
  "syntax.openerMissing": {
    en: "Going by the indentation, a `{opener}` is missing at the end of this line.",
    zh: "从缩进看，这一行末尾少了一个 `{opener}`。",
  },
  "syntax.unopened": {
    en: "This `{closer}` has no `{opener}` of its own. Remove it, or add the `{opener}`.",
    zh: "这个 `{closer}` 没有和它配对的 `{opener}`。请删掉它，或者补上 `{opener}`。",
  },
  "syntax.oneSlash": {
    en: "A comment starts with two slashes: `//`.",
    zh: "注释要以两个斜杠 `//` 开头。",
  },
  "syntax.straySlash": {
    en: "There is nothing to divide before this `/`. A comment starts with two slashes: `//`.",
    zh: "这个 `/` 前面没有被除数。如果是注释，要以两个斜杠 `//` 开头。",
  },
  "syntax.nameAfterNumber": {
    en: "`{found}` cannot come straight after a number. To multiply, put `*` between them. A name cannot start with a digit.",
    zh: "`{found}` 不能紧跟在数字后面。相乘要在中间写 `*`；名字也不能以数字开头。",
  },
  "syntax.leadingZero": {
    en: "A number cannot start with an extra 0, as `{found}` does.",
    zh: "数的开头不能像 `{found}` 这样多写 0。",
  },
  "syntax.sameParameter": {
    en: "Two parameters are called `{found}`. Give each its own name.",
    zh: "有两个参数都叫 `{found}`，请给它们起不同的名字。",
  },
  "syntax.reservedWord": {
    en: "`{found}` is one of the language's own words, so it cannot stand here or be a name.",
    zh: "`{found}` 是这门语言的关键字，不能写在这里，也不能用作名字。",
  },
  "syntax.needsBraces": {
    en: "After `if`, `else` or a loop, a declaration has to go inside `{ }`.",
    zh: "在 `if`、`else` 或循环后面，声明要写在 `{ }` 里。",
  },
  "syntax.signedPower": {
    en: "A sign before a power needs brackets: `(-x) ** 2` or `-(x ** 2)`.",
    zh: "乘方前面有正负号时要加括号：`(-x) ** 2` 或 `-(x ** 2)`。",
  },
  "syntax.equalsInObject": {
    en: "In an object, a name gets its value with `:`, not with `=`.",
    zh: "在对象里，名字和值之间要写 `:`，不写 `=`。",
  },
  "syntax.backslash": {
    en: "In text, a backslash starts a special character. For a plain backslash, write two.",
    zh: "字符串里的反斜杠表示特殊字符。想要反斜杠本身，请连写两个。",
  },
  "syntax.curlyQuote": {
    en: "`{found}` is a curly quote. Text in code goes between straight ones, like `{plain}`.",
    zh: "`{found}` 是中文引号。代码里的字符串要用英文引号 `{plain}` 括起来。",
  },
  "syntax.dash": {
    en: "`{found}` is a long dash. Code needs the plain `{plain}` here.",
    zh: "`{found}` 是破折号一类的长横线，这里要用英文的 `{plain}`。",
  },
  "syntax.wideLetter": {
    en: "`{found}` is a full-width character, which the computer does not read as `{plain}`. Switch your keyboard to half-width.",
    zh: "`{found}` 是全角字符，计算机不会把它当成 `{plain}`。请把输入法切换到半角。",
  },
  "syntax.invisible": {
    en: "An invisible character (U+{number}) is hiding here, perhaps from copying and pasting. It has to go.",
    zh: "这里藏着一个看不见的字符（U+{number}），多半是复制粘贴时带进来的，要把它删掉。",
  },
  "syntax.hashComment": {
    en: "Comments start with `//` here, not with Python's `#`.",
    zh: "这里的注释以 `//` 开头，不用 Python 的 `#`。",
  },
  "syntax.fString": {
    en: "TypeScript has no f-strings. Put the text between backticks, and each value in `${…}`.",
    zh: "TypeScript 没有 f 字符串。请用反引号把文字括起来，要填入的值写在 `${…}` 里。",
  },
  "syntax.global": {
    en: "There is no need for `{name}`: a function can already change the variables outside it.",
    zh: "这里不用写 `{name}`：函数本来就能修改它外面的变量。",
  },
  "syntax.bareHeader": {
    en: "What follows `{keyword}` goes in round brackets: `{keyword} {better}`.",
    zh: "`{keyword}` 后面的内容要放在圆括号里：`{keyword} {better}`。",
  },

  "warning.equalArrays": {
    en: "This asks whether both sides are the very same array or object, so two that only look alike count as different. For cells, compare the rows, then the columns.",
    zh: "这样比的是两边是不是同一个数组（或对象），内容一样也不算相等。比较格子时，要行和行比、列和列比。",
  },
  "warning.equalsEmpty": {
    en: "`[]` makes a new array, which nothing else is equal to. To see whether an array is empty, test `{better}`.",
    zh: "`[]` 会新建一个数组，它和谁都不相等。想知道数组空不空，请判断 `{better}`。",
  },
  "warning.soughtArray": {
    en: "`{method}` finds only the very same array, never another with the same numbers. Search with `some` or `findIndex`, and compare row and column.",
    zh: "`{method}` 只认同一个数组，内容相同的另一个数组是找不到的。请用 `some` 或 `findIndex`，分别比较行和列。",
  },
  "warning.arrayAsKey": {
    en: "In a Set or Map, `{method}` cannot find an array by its contents. Store and look up one number for each cell, such as `r * cols + c`.",
    zh: "Set 和 Map 的 `{method}` 不会按内容查找数组。存和查的时候，都用一个数代表格子，比如 `r * cols + c`。",
  },
  "warning.inArray": {
    en: "Unlike Python's, this `in` asks whether a position exists. To look for a value, use `includes`.",
    zh: "这里的 `in` 和 Python 不同，它问的是有没有这个下标。要找某个值，请用 `includes`。",
  },
  "warning.pairInArray": {
    en: "`in` asks whether a position exists, so it never finds a cell. Search with `some`, and compare row and column.",
    zh: "`in` 问的是有没有这个下标，所以永远找不到格子。请用 `some`，分别比较行和列。",
  },
  "warning.inTable": {
    en: "`in` does not look at what a Set or Map holds. Ask with `has`.",
    zh: "`in` 不会查看 Set 或 Map 里存了什么，请改用 `has`。",
  },
  "warning.forIn": {
    en: '`for … in` goes through positions, as the texts "0", "1" and so on. To go through the items, write `of`.',
    zh: '`for … in` 取到的是下标，而且是 "0"、"1" 这样的字符串。要逐个取出元素，请写 `of`。',
  },
  "warning.sharedRow": {
    en: "This puts one and the same array in every row, so changing one row changes them all. Make a new one each time, as `Array.from` with a function does.",
    zh: "这样每一行放的都是同一个数组，改一行，所有行都跟着变。每一行都要新建，比如给 `Array.from` 传一个函数。",
  },
  "warning.sharedList": {
    en: "`fill` puts one and the same list or object in every place, so what is added to one shows in all. Make each its own with `Array.from`.",
    zh: "`fill` 在每个位置放的都是同一个数组或对象，往一处添东西，处处都会出现。请用 `Array.from` 给每个位置各建一个。",
  },
  "warning.emptyPlace": {
    en: "Nothing has been put at index {index} of `{list}`, so it reads as `undefined`, not as 0. After `Array(n)`, give every place a value with `.fill(0)`.",
    zh: "`{list}` 的下标 {index} 处还没放过东西，读出来是 `undefined`，不是 0。写了 `Array(n)` 之后，要用 `.fill(0)` 填上初始值。",
  },
  "warning.skippedPlaces": {
    en: "`Array(n)` has only empty places, and `{method}` passes over all of them. Start from `Array.from({ length: n })`.",
    zh: "`Array(n)` 里全是空位，`{method}` 会把它们统统跳过。请改用 `Array.from({ length: n })`。",
  },
  "warning.negativeIndex": {
    en: "Index {index} is outside `{list}`: indexes start at 0, and do not count back as Python's do. To count from the end, write `{better}`.",
    zh: "下标 {index} 在 `{list}` 的范围之外：下标从 0 开始，不能像 Python 那样倒着数。要从末尾数起，请写 `{better}`。",
  },
  "warning.beforeStart": {
    en: "Index {index} is outside `{list}`, whose indexes run from 0 to {last} and do not count back as Python's do. To count from the end, write `{better}`.",
    zh: "下标 {index} 越界了：`{list}` 的下标是 0 到 {last}，不能像 Python 那样倒着数。要从末尾数起，请写 `{better}`。",
  },
  "warning.outside": {
    en: "Index {index} is outside `{list}`, whose indexes run from 0 to {last}. Test the index before using it.",
    zh: "下标 {index} 越界了：`{list}` 的下标是 0 到 {last}。请先判断下标在不在范围内。",
  },
  "warning.outsideEmpty": {
    en: "Index {index} is outside `{list}`, which is empty.",
    zh: "下标 {index} 越界了：`{list}` 现在是空的。",
  },
  "warning.indexNotWhole": {
    en: "Index {index} is not a whole number, and `{list}` has only 0 to {last}. Round it down with `Math.floor`.",
    zh: "下标 {index} 不是整数，而 `{list}` 的下标只有 0 到 {last}。请用 `Math.floor` 向下取整。",
  },
  "warning.indexNoNumber": {
    en: "The index into `{list}` is `{index}` here, not a number. Look at where it comes from.",
    zh: "这里 `{list}` 的下标是 `{index}`，不是一个数。查一查它是从哪里来的。",
  },
  "warning.pairAsIndex": {
    en: "A whole array cannot be an index into `{list}`. Give the row and the column one at a time: `{list}[r][c]`.",
    zh: "不能拿整个数组当 `{list}` 的下标。行和列要分开写：`{list}[r][c]`。",
  },
  "warning.indexedTable": {
    en: "Square brackets do not reach what `{list}` holds. A Map has `get` and `set`; a Set has `has` and `add`.",
    zh: "用方括号取不到 `{list}` 里存的内容。Map 要用 `get` 和 `set`，Set 要用 `has` 和 `add`。",
  },
  "warning.takenFromEmpty": {
    en: "`{list}` is empty, so `{method}` has nothing to give. Take from it only while `{list}.length > 0`.",
    zh: "`{list}` 已经空了，`{method}` 取不出东西。要在 `{list}.length > 0` 时才去取。",
  },
  "warning.textIsFixed": {
    en: "The characters of a text cannot be changed one by one. Make an array of them first, with `[...text]`.",
    zh: "字符串里的字符不能单独修改。请先用 `[...text]` 把它变成数组。",
  },
  "warning.floorDivision": {
    en: "From `//` on, the line is a comment, so nothing is divided. For Python's `a // b`, write `Math.floor(a / b)`.",
    zh: "从 `//` 起就是注释了，所以这里并没有做除法。Python 的 `a // b` 要写成 `Math.floor(a / b)`。",
  },
  "warning.negativeRemainder": {
    en: "This remainder came out negative: unlike Python's, `%` keeps the minus sign. To wrap round, write `{better}`.",
    zh: "这里的余数成了负数：和 Python 不同，`%` 会保留负号。想让它绕回来，请写 `{better}`。",
  },
  "warning.caret": {
    en: "`^` works on binary digits and does not raise to a power. The sign for a power is `**`.",
    zh: "`^` 是按位异或，不是乘方。乘方要写 `**`。",
  },
  "warning.chained": {
    en: "Comparisons do not chain: the second one gets only the `true` or `false` of the first. Join two with `&&`: `{better}`.",
    zh: "比较不能连着写：第二次比较拿到的只是前一次的 `true` 或 `false`。请用 `&&` 连接：`{better}`。",
  },
  "warning.repeatedArray": {
    en: "`*` does not repeat an array; it turns it into a number. For `n` equal items, write `Array(n).fill(item)`.",
    zh: "`*` 不能重复数组，只会把它变成一个数。想要 `n` 个相同的元素，请写 `Array(n).fill(item)`。",
  },
  "warning.repeatedText": {
    en: "`*` does not repeat text. Write `{better}`.",
    zh: "`*` 不能重复字符串，请写 `{better}`。",
  },
  "warning.joinedArrays": {
    en: "`+` turns arrays into one piece of text. To get a longer array, write `{better}`.",
    zh: "`+` 会把数组拼成一个字符串。想得到更长的数组，请写 `{better}`。",
  },
  "warning.tuple": {
    en: "There are no tuples here: of values with commas between them, only the last is kept. Use square brackets: `{better}`.",
    zh: "这里没有元组：用逗号隔开的几个值，只会留下最后一个。请用方括号：`{better}`。",
  },
  "warning.comparedTuples": {
    en: "There are no tuples here, so only the last value in the brackets is compared. Compare the rows, then the columns.",
    zh: "这里没有元组，圆括号里只有最后一个值参加了比较。请行和行比、列和列比。",
  },
  "warning.commaIndex": {
    en: "Only the index after the comma counts here. Give each its own brackets: `{better}`.",
    zh: "这样写只有逗号后面的下标起作用。每个下标要各用一对方括号：`{better}`。",
  },
  "warning.unpacking": {
    en: "Only the name next to `=` gets a value. To set several at once, use square brackets: `{better}`.",
    zh: "这样只有紧挨着 `=` 的变量得到了值。要同时给几个变量赋值，请用方括号：`{better}`。",
  },
  "warning.emptyIsTrue": {
    en: "Unlike in Python, `{list}` counts as true even when it is empty. Test `{better}`.",
    zh: "和 Python 不同，`{list}` 即使是空的也算真。请判断 `{better}`。",
  },
  "warning.storedInCondition": {
    en: "A single `=` changes the value instead of testing it. Comparing takes `===`.",
    zh: "一个 `=` 是赋值，会把原来的值改掉。判断是否相等要用 `===`。",
  },
  "warning.comparedInVain": {
    en: "This compares two values and does nothing with the answer. Storing a value takes a single `=`.",
    zh: "这一句只是比较了一下，结果没有用上。赋值只用一个 `=`。",
  },
  "warning.missingReturn": {
    en: "This value is worked out and then lost. To give it back as the function's answer, put `return` before it.",
    zh: "这个值算出来就丢掉了。要把它作为函数的结果交回去，请在前面写 `return`。",
  },
  "warning.unusedValue": {
    en: "This works out a new value, but changes nothing. Store it with `=`, or give it back with `return`.",
    zh: "这一句算出了一个新的值，却什么也没有改变。请用 `=` 把它存起来，或者用 `return` 返回它。",
  },
  "warning.bareAlternative": {
    en: "A bare value beside `||` or `&&` is not compared with anything. Write each comparison in full, as in `x === 1 || x === 2`.",
    zh: "`||` 或 `&&` 旁边单独的一个值不会参加比较。每个比较都要写完整，比如 `x === 1 || x === 2`。",
  },
  "warning.neverCalled": {
    en: "Nothing calls `{name}`, so it never runs. Call it below the functions: `{name}(…)`.",
    zh: "没有任何地方调用 `{name}`，所以它不会运行。请在函数的下面调用它：`{name}(…)`。",
  },
  "warning.p5Setup": {
    en: "Unlike in p5, nothing calls `setup` or `draw` for you. A sketch runs once, from top to bottom, and draws with the turtle: `forward(100)`.",
    zh: "这里和 p5 不同，`setup` 和 `draw` 不会被自动调用。程序从上到下只运行一遍，用海龟来画图，比如 `forward(100)`。",
  },
  "warning.forgottenMarks": {
    en: "The sketch never ends, because `{name}` is made anew each time this line runs, and forgets its marks. Make it once, before the function or loop.",
    zh: "程序停不下来：这一行每运行一次，`{name}` 就重新建一次，之前做的记号全丢了。请在函数或循环的前面只建一次。",
  },
  "warning.misplacedBrace": {
    en: "Going by the indentation, this `{` should be closed after line {line}. It is closed further down, so the lines in between are inside it too.",
    zh: "从缩进看，这个 `{` 应该在第 {line} 行之后闭合。现在它到更下面才闭合，中间的几行也被包了进去。",
  },
  "warning.missingBraces": {
    en: "This line is indented, but it is not part of the `if`, `else` or loop above. Only `{ }` keeps several lines together.",
    zh: "这一行虽然缩进了，却不归上面的 `if`、`else` 或循环管。几行代码要用 `{ }` 括起来才算一组。",
  },
  "warning.emptyBody": {
    en: "This `;` ends the `if` or loop at once, so the code after it does not belong to it.",
    zh: "这个 `;` 让 `if` 或循环到此就结束了，后面的代码不归它管。",
  },
  "warning.valueBelowReturn": {
    en: "A `return` at the end of a line gives back nothing. Start its value on that same line.",
    zh: "`return` 后面直接换行，就什么也不返回。返回值要和它写在同一行。",
  },
  "warning.joinedLines": {
    en: "This line starts with a bracket, so it is read as more of the line above. That line needs a `;` at its end.",
    zh: "这一行以括号开头，被当成了上一行的后半句。请在上一行末尾加上 `;`。",
  },
  "warning.missingComma": {
    en: "A comma is missing between this item and the one above.",
    zh: "这一项和上一项之间少了逗号。",
  },
  "warning.sharedCounter": {
    en: "There is only one `{name}` for all calls, so a call inside this loop makes it lose its place. Give the loop its own, with `let {name}`.",
    zh: "所有调用共用一个 `{name}`，循环里一调用，它就被改乱了。请写 `let {name}`，让这个循环有自己的变量。",
  },
  "warning.secondVariable": {
    en: "`{keyword}` makes a new `{name}` here, and the outer `{name}` stays as it was. To change that one, leave out `{keyword}`.",
    zh: "`{keyword}` 在这里新建了一个 `{name}`，外面的 `{name}` 并没有变。想改外面那个，就去掉 `{keyword}`。",
  },
  "warning.changedConstant": {
    en: "This changes a constant: `{name}` was declared with `const`. A variable that changes needs `let`.",
    zh: "`{name}` 是用 `const` 声明的常量，不能修改。会变的量要用 `let` 声明。",
  },
  "warning.undeclared": {
    en: "`{name}` is not defined. A new variable needs `let` in front of it, the first time it gets a value.",
    zh: "`{name}` 没有定义。新变量第一次赋值时，前面要写 `let`。",
  },
  "warning.outOfReach": {
    en: "The `{name}` of line {line} exists only inside its own braces, loop or function. To use it here too, declare it further out.",
    zh: "第 {line} 行的 `{name}` 只在它所在的花括号、循环或函数里有效。想在这里也用它，就要到外面去声明。",
  },
  "warning.misspelt": {
    en: "`{name}` is not defined. Did you mean `{better}`?",
    zh: "`{name}` 没有定义。你想写的是不是 `{better}`？",
  },
  "syntax.misspeltKeyword": {
    en: "The language has no word `{name}`. Did you mean `{better}`?",
    zh: "这门语言里没有 `{name}` 这个词。你想写的是不是 `{better}`？",
  },
  "warning.noMember": {
    en: "`{code}` does not exist. Did you mean `{better}`?",
    zh: "没有 `{code}` 这种写法。你想写的是不是 `{better}`？",
  },
  "warning.pythonName": {
    en: "`{name}` is Python. In TypeScript, write `{better}`.",
    zh: "`{name}` 是 Python 的写法，在 TypeScript 里要写 `{better}`。",
  },
  "warning.uncalled": {
    en: "This only names the function `{name}`. It runs when `()` follows.",
    zh: "这里只写了函数名 `{name}`，并没有调用它。后面加上 `()` 才会执行。",
  },
  "warning.returnInForEach": {
    en: "This `return` ends just one round of `forEach`, and its value is lost. To stop and give an answer, loop with `for … of`.",
    zh: "这个 `return` 只结束 `forEach` 的这一轮，返回值也没人接收。想停下来并返回结果，请改用 `for … of` 循环。",
  },
  "warning.popFirst": {
    en: "`pop` ignores the 0 and takes the last item, as from a stack. To take the first, as from a queue, write `{better}`.",
    zh: "`pop` 不理会括号里的 0，总是取最后一个，队列就成了栈。要取第一个，请写 `{better}`。",
  },
  "warning.popAt": {
    en: "`pop` ignores what is in its brackets and takes the last item. To take another, write `{better}`.",
    zh: "`pop` 不理会括号里的内容，总是取最后一个。要取别的位置，请写 `{better}`。",
  },
  "warning.splitByNothing": {
    en: 'With nothing in its brackets, `split` leaves the text in one piece. Say where to cut, as in `split(" ")`.',
    zh: '括号里什么都不写，`split` 就不会切开字符串。要告诉它在哪里切，比如 `split(" ")`。',
  },
  "warning.calledLength": {
    en: "`length` is a number, not a function, so no `()` follows it.",
    zh: "`length` 是一个数，不是函数，后面不用加 `()`。",
  },
  "warning.joinOnText": {
    en: "`join` goes the other way round from Python's, with the array first: `{better}`.",
    zh: "`join` 的顺序和 Python 相反，数组写在前面：`{better}`。",
  },
  "warning.unspread": {
    en: "`{name}` takes its values one by one, but gets a whole array here. Spread the array out: `...{list}`.",
    zh: "`{name}` 要的是一个一个的值，这里却传了整个数组。请把数组展开：`...{list}`。",
  },
  "warning.keywordArgument": {
    en: "Arguments cannot be named with `{name}=` as in Python. Give only the values, in the function's order.",
    zh: "这里不能像 Python 那样用 `{name}=` 指定参数。按函数要求的顺序，直接写值就行。",
  },
  "warning.sortedAsText": {
    en: "Left to itself, sorting treats numbers as text, and 10 comes before 9. Give it an order, such as `(a, b) => a - b`.",
    zh: "不指定顺序时，数会被当成字符串来排，10 就排到了 9 前面。请告诉它怎么比，比如 `(a, b) => a - b`。",
  },
  "warning.sortOrder": {
    en: "Sorting needs a function of two items that gives a negative or a positive number, such as `(a, b) => a - b`.",
    zh: "排序用的函数要接收两个元素，并返回负数或正数，比如 `(a, b) => a - b`。",
  },
  "warning.textAsNumber": {
    en: '`{text}` is text that only looks like a number: "1" + 1 gives "11". Turn it into one with `Number({text})`.',
    zh: '`{text}` 看着像数，其实是字符串："1" + 1 得到的是 "11"。请先用 `Number({text})` 把它转成数。',
  },
} satisfies Catalogue;
