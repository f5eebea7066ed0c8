import type { Catalogue, Locale } from "../text.ts";

/** An explanation goes on the line below CPython's own words, which are never translated. */
function below(en: string, zh: string): Record<Locale, string> {
  return { en: `{error}\n${en}`, zh: `{error}\n${zh}` };
}

export const pythonMessages = {
  "python.error": { en: "{error}", zh: "{error}" },
  "python.fixTabs": { en: "Indent with spaces only", zh: "全部改用空格缩进" },
  "python.fixDefault": { en: "Make a new `{code}` for each call", zh: "每次调用都新建 `{code}`" },

  // Code that Python cannot read.
  "python.typescript": below(
    "This looks like TypeScript, but the sketch's language is Python.",
    "这看起来是 TypeScript，但这个程序的语言选的是 Python。",
  ),
  "python.wideCharacter": below(
    "Code needs the plain `{plain}` here, not `{found}`. Switch your keyboard to English and type it again.",
    "这里要用英文半角的 `{plain}`，不能用 `{found}`。请切换到英文输入法再打一遍。",
  ),
  "python.curlyQuote": below(
    "`{found}` is a curly quote. Text in code goes between straight ones, like `{plain}`.",
    "`{found}` 是中文引号。代码里的字符串要用英文引号 `{plain}` 括起来。",
  ),
  "python.invisible": below(
    "This line has a character that does not belong in code and is hard to see, such as a full-width space. It may have come from copying and pasting.",
    "这一行有一个不容易看出来的多余字符，比如全角空格，可能是复制粘贴时带进来的。",
  ),
  "python.needsIndent": below(
    "After a line that ends in `:`, the lines that belong to it start four spaces further in. If there are none yet, write `pass` there.",
    "以 `:` 结尾的行后面，属于它的各行要多缩进四个空格。如果还没有内容，可以先写 `pass`。",
  ),
  "python.unexpectedIndent": below(
    "This line starts too far in. Only a line that ends in `:` lets the next one move in.",
    "这一行缩进太多了。只有上一行以 `:` 结尾，下一行才能多缩进。",
  ),
  "python.unevenIndent": below(
    "This line does not line up with any block above it. The lines of one block start with exactly the same number of spaces.",
    "这一行和上面哪一层都没有对齐。同一个代码块里，每行开头的空格数必须完全一样。",
  ),
  "python.mixedTabs": below(
    "Some lines are indented with tabs and others with spaces. They look alike, but Python tells them apart.",
    "有的行用制表符（Tab）缩进，有的行用空格。它们看起来一样，对 Python 来说却不同。",
  ),
  "python.missingColon": below(
    "A line that starts with `{keyword}` needs a `:` at its end.",
    "以 `{keyword}` 开头的行，末尾要有冒号 `:`。",
  ),
  "python.missingParameters": below(
    "A function's name is one word, and round brackets follow it even if it has no parameters: `def draw():`.",
    "函数名中间不能有空格，后面要跟圆括号，没有参数也要写：`def draw():`。",
  ),
  "python.assignmentInTest": below(
    "One `=` stores a value. To ask whether two values are equal, write `==`.",
    "一个 `=` 是赋值。要判断两个值是否相等，请写 `==`。",
  ),
  "python.badTarget": below(
    "What stands to the left of `=` gets the value, so it must be a name or a place such as `grid[r][c]`. To compare, write `==`.",
    "`=` 是把右边的值存到左边，所以左边必须是变量名，或者 `grid[r][c]` 这样的位置。如果是想比较，请写 `==`。",
  ),
  "python.unclosedBracket": below(
    "This `{bracket}` has no partner to close it. Count the brackets from here on.",
    "这个 `{bracket}` 没有闭合。从这里开始数一数括号。",
  ),
  "python.wrongBracket": below(
    "A `{bracket}` is still open here, and only a bracket of its own kind can close it.",
    "到这里还有一个 `{bracket}` 没有闭合，它要用同一种括号来配对。",
  ),
  "python.unopenedBracket": below(
    "This `{bracket}` has nothing to close. Remove it, or add the bracket that opens it.",
    "这个 `{bracket}` 没有和它配对的左括号。请删掉它，或者补上左括号。",
  ),
  "python.unclosedQuote": below(
    "This text has no closing quote. It must end with the same kind of quote that starts it.",
    "这个字符串少了结尾的引号。开头和结尾要用同一种引号。",
  ),
  "python.missingComma": below(
    "Two things stand side by side with nothing between them. Is a comma, an operator or a closing bracket missing?",
    "有两项内容挨在一起，中间什么也没有。是不是少了逗号、运算符或右括号？",
  ),
  "python.nameAfterNumber": below(
    "A letter cannot come straight after a number. To multiply, put `*` between them. A name cannot start with a digit.",
    "字母不能紧跟在数字后面。相乘要在中间写 `*`；名字也不能以数字开头。",
  ),
  "python.printStatement": below(
    'What you print goes in round brackets, as in `print("hello")`. Leaving them out worked only in the old Python 2.',
    '要输出的内容得放在圆括号里，比如 `print("hello")`。不写括号是旧版 Python 2 的写法。',
  ),
  "python.strayReturn": below(
    "`return` works only inside a function. Is this line indented far enough to belong to its `def`?",
    "`return` 只能写在函数里。这一行的缩进够不够，还在 `def` 里面吗？",
  ),
  "python.strayBreak": below(
    "`{keyword}` works only inside a loop of the same function. To leave a function, write `return`.",
    "`{keyword}` 只能写在同一个函数的循环里。要退出函数，请写 `return`。",
  ),
  "python.strayElse": below(
    "`{keyword}` must line up with its `if`, and every line between the two must be indented further.",
    "`{keyword}` 必须和它的 `if` 对齐，两者之间的每一行都要多缩进一层。",
  ),
  "python.elseWithTest": below(
    "`else` takes no condition. To test another one, write `elif`.",
    "`else` 后面不能写条件。要再判断一个条件，请写 `elif`。",
  ),
  "python.lateGlobal": below(
    "Move `global {name}` to the top of the function, above every use of `{name}`.",
    "请把 `global {name}` 移到函数开头，放在所有用到 `{name}` 的地方之前。",
  ),
  "python.globalParameter": below(
    "`{name}` cannot be both a parameter and a global variable. Rename one of them.",
    "`{name}` 不能既是参数又是全局变量。请给其中一个换个名字。",
  ),
  "python.braces": below(
    "Python puts no braces around a block. End its first line with `:`, and indent the lines that belong to it.",
    "Python 的代码块不用花括号。第一行以 `:` 结尾，属于它的各行缩进就可以了。",
  ),
  "python.countingLoop": below(
    "In Python, a loop that counts is written `for i in range(n):`.",
    "在 Python 里，计数的循环写成 `for i in range(n):`。",
  ),
  "python.otherSpelling": below(
    "In Python, write `{new}` instead of `{old}`.",
    "在 Python 里要写 `{new}`，不写 `{old}`。",
  ),
  "python.needlessWord": below(
    "Python needs no `{old}`. Leave it out.",
    "Python 不需要 `{old}`，去掉它就行。",
  ),

  // Names that Python does not know.
  "python.unknownName": below(
    "Nothing is called `{name}` here. Check its spelling, or give it a value first. If it is text, put it in quotes.",
    "这里没有叫 `{name}` 的东西。检查一下拼写，或者先给它赋值。如果它是一段文字，请加上引号。",
  ),
  "python.blank": below(
    "`{name}` is a blank. Put your own code in its place.",
    "`{name}` 是一个空，请把它换成你自己的代码。",
  ),
  "python.exactSpelling": below(
    "Capitals and underscores count: the name is `{new}`, not `{old}`.",
    "名字要区分大小写和下划线：应该是 `{new}`，不是 `{old}`。",
  ),
  "python.notYetSet": below(
    "`{name}` is used before it has a value. Line {line} would give it one, but Python runs from the top down, and that has not happened.",
    "`{name}` 还没有值就被用到了。第 {line} 行会给它一个值，但 Python 是从上往下运行的，这一步还没有完成。",
  ),
  "python.otherScope": below(
    "`{name}` exists only inside the function `{function}`. To use its value elsewhere, return it or pass it as an argument.",
    "`{name}` 只存在于函数 `{function}` 里面。想在别处用它的值，请用 `return` 返回，或者作为参数传递。",
  ),
  "python.missingImport": below(
    "`{name}` has to be imported before it is used. Put `{code}` at the top.",
    "`{name}` 要先导入才能使用。请在开头写上 `{code}`。",
  ),
  "python.renamedImport": below(
    "In Python, `{old}` is spelt `{name}`, and it has to be imported. Put `{code}` at the top.",
    "`{old}` 在 Python 里写作 `{name}`，而且要先导入。请在开头写上 `{code}`。",
  ),
  "python.needsPrefix": below(
    "You imported the module as a whole, so its name goes before `{name}`: `{better}`.",
    "你导入的是整个模块，所以 `{name}` 前面要带上模块名：`{better}`。",
  ),
  "python.needsTurtle": below(
    "Say which turtle is meant: put its name and a dot before `{name}`, as in `{better}`.",
    "要说明是哪只海龟：在 `{name}` 前面写上它的名字和一个点，就像 `{better}`。",
  ),
  "python.noTurtle": below(
    "There is no turtle called `{name}` yet. After `import turtle`, make one with `{name} = turtle.Turtle()`.",
    "还没有叫 `{name}` 的海龟。请在 `import turtle` 之后用 `{name} = turtle.Turtle()` 创建一只。",
  ),
  "python.needsGlobal": below(
    "This function assigns to `{name}`, so it has a `{name}` of its own, with no value yet. To use the one outside, start the function with `{code}`.",
    "这个函数给 `{name}` 赋了值，所以它有一个自己的 `{name}`，而且还没有值。想用外面那个，请在函数开头写 `{code}`。",
  ),
  "python.unsetLocal": below(
    "`{name}` has no value yet in this call. Give it one before this line, whichever way the `if`s and loops go.",
    "在这次调用里，`{name}` 还没有值。不管 `if` 和循环怎么走，都要在这一行之前给它赋值。",
  ),
  "python.noAttribute": below(
    "`{code}` has nothing called `{name}`. Check the spelling, and whether `{code}` is the kind of value that you expect.",
    "`{code}` 没有叫 `{name}` 的属性或方法。检查一下拼写，再看看 `{code}` 是不是你以为的那种值。",
  ),
  "python.hiddenModule": below(
    "After `from random import …`, `{name}` is one function and not the module. Write `import random` instead.",
    "写了 `from random import …` 之后，`{name}` 是一个函数，不是模块。请改写成 `import random`。",
  ),
  "python.noModule": below(
    "A sketch can import only `turtle`, `turtlemaze` and the parts of Python's standard library that work in a browser. Check the spelling. Nothing can be installed.",
    "程序只能导入 `turtle`、`turtlemaze`，以及 Python 标准库里能在浏览器中运行的模块。请检查拼写。这里不能安装别的库。",
  ),
  "python.noWindows": below(
    "A sketch cannot open windows of its own. Draw with `turtle`, and ask with `input()`.",
    "程序不能自己打开窗口。画图请用 `turtle`，提问请用 `input()`。",
  ),
  "python.noFiles": below(
    "A sketch cannot see the files on your computer. For the chosen maze, use `maze_text()` from `turtlemaze`. Other data can go in the code, as text.",
    "程序看不到你电脑上的文件。要读取选中的迷宫，请用 `turtlemaze` 里的 `maze_text()`；别的数据可以作为字符串写在代码里。",
  ),

  // Values that do not suit what is done with them.
  "python.noneValue": below(
    "`{code}` is `None` here, which means no value. That is what comes from a function that ends without `return`, and from `append`, `sort` and `shuffle`. Or it began as `None`, and was never given another value.",
    "`{code}` 在这里是 `None`，也就是没有值。没执行到 `return` 就结束的函数，以及 `append`、`sort`、`shuffle`，得到的都是 `None`。也可能它一开始就是 `None`，后来一直没有换成别的值。",
  ),
  "python.noneSomewhere": below(
    "Something here is `None`, which means no value. That is what comes from a function that ends without `return`, and from `append`, `sort` and `shuffle`.",
    "这里有一个值是 `None`，也就是没有值。没执行到 `return` 就结束的函数，以及 `append`、`sort`、`shuffle`，得到的都是 `None`。",
  ),
  "python.noneReturned": below(
    "`{name}` gave back `None`, which means no value. Does every way through it end in a `return` with a value?",
    "`{name}` 返回的是 `None`，也就是没有值。它的每一个分支都用 `return` 返回结果了吗？",
  ),
  "python.functionAsValue": below(
    "A function is used here in place of its result. To call it, put round brackets after its name.",
    "这里用的是函数本身，不是它的结果。要调用它，请在函数名后面加上圆括号。",
  ),
  "python.floatIndex": below(
    "An index must be a whole number, and `/` always gives a decimal: `4 / 2` is `2.0`. Divide with `//`, or convert with `int(…)`.",
    "下标必须是整数，而 `/` 的结果总是小数：`4 / 2` 得到 `2.0`。请用 `//` 整除，或者用 `int(…)` 转换。",
  ),
  "python.floatCount": below(
    "A whole number is needed here, and `/` always gives a decimal: `4 / 2` is `2.0`. Divide with `//`, or convert with `int(…)`.",
    "这里需要整数，而 `/` 的结果总是小数：`4 / 2` 得到 `2.0`。请用 `//` 整除，或者用 `int(…)` 转换。",
  ),
  "python.pairAsIndex": below(
    "One pair of square brackets takes one number, as in `grid[r][c]`. Between the rows of a list that you write out, there must be commas.",
    "一对方括号里只能放一个下标，比如 `grid[r][c]`。直接写出列表时，各行之间要有逗号。",
  ),
  "python.textAndNumber": below(
    "`+` cannot join text and a number. To calculate, convert the text with `int(…)`. To make a longer text, convert the number with `str(…)`.",
    "`+` 不能把字符串和数连在一起。想计算，就用 `int(…)` 把字符串转成数；想拼接，就用 `str(…)` 把数转成字符串。",
  ),
  "python.textAsNumber": below(
    "Text is used here as if it were a number. What comes from `input` or `split` is always text, until `int(…)` converts it.",
    "这里把字符串当成数来用了。`input` 和 `split` 得到的总是字符串，要先用 `int(…)` 转换。",
  ),
  "python.listAndItem": below(
    "`+` joins a list only to another list. To add one item, put it in square brackets: `path + [cell]`.",
    "列表只能和列表相加。要添上一个元素，请给它加上方括号：`path + [cell]`。",
  ),
  "python.numberAndList": below(
    "One side is a number, and the other is a whole list. Did you mean one of its items, or what a function gives for that list?",
    "一边是数，另一边是整个列表。你想用的是不是其中的一个元素，或者某个函数对这个列表算出的结果？",
  ),
  "python.numberHasNoLength": below(
    "A single number has no length. Was one item passed where a list was meant?",
    "单独一个数没有长度。是不是本该传入列表，却只传了一个元素？",
  ),
  "python.numberAsList": below(
    "A single number has no items to go through. To repeat something n times, write `for i in range(n):`.",
    "单独一个数没有可以逐个取出的元素。要重复 n 次，请写 `for i in range(n):`。",
  ),
  "python.indexedNumber": below(
    "What comes before these square brackets is a single value, not a list. Is there an index too many?",
    "方括号前面是单独一个值，不是列表。是不是多写了一层下标？",
  ),
  "python.unchangeable": below(
    "A text or a tuple cannot be changed in part. Make a list of it first, with `list(…)`.",
    "字符串和元组里的元素不能单独修改。请先用 `list(…)` 把它变成列表。",
  ),
  "python.listAsKey": below(
    "A list cannot be in a set, or be the key of a dictionary. A tuple can: write `(r, c)` instead of `[r, c]`.",
    "列表不能放进集合，也不能作字典的键，元组才可以：请把 `[r, c]` 写成 `(r, c)`。",
  ),
  "python.appendPair": below(
    "`append` adds one item. A cell needs brackets of its own: `append((r, c))`.",
    "`append` 一次只添加一个元素。格子要自己带一对括号：`append((r, c))`。",
  ),
  "python.argumentCount": below(
    "This call does not give as many values as the function takes. Compare it with the function's parameters, and check recursive calls too.",
    "这次调用给的参数个数和函数需要的不一样。请对照函数的参数看一看，递归调用也要检查。",
  ),
  "python.missingSelf": below(
    "A method is also given the object that it is called on. Make `self` the first parameter of `{name}`.",
    "调用方法时，对象本身也会传进去。请把 `self` 写成 `{name}` 的第一个参数。",
  ),
  "python.classAsInstance": below(
    "`{name}` is a class, not an object made from it. Making one takes brackets, as in `t = turtle.Turtle()`.",
    "`{name}` 是一个类，不是用它创建的对象。创建对象要加括号，比如 `t = turtle.Turtle()`。",
  ),
  "python.notAFunction": below(
    "`{name}` is not a function here, so it cannot be called. Has a variable taken a function's name? An index goes in square brackets.",
    "`{name}` 在这里不是函数，不能调用。是不是有变量和函数重名了？下标要写在方括号里。",
  ),
  "python.calledModule": below(
    "`{name}` is a module. Call one of its functions, as in `random.random()` or `turtle.Turtle()`.",
    "`{name}` 是一个模块。要调用的是它里面的函数，比如 `random.random()` 或 `turtle.Turtle()`。",
  ),
  "python.missingOperator": below(
    "A `(` straight after a value tries to call it. Is a comma or a `*` missing before the bracket?",
    "值后面紧跟着 `(`，Python 会当成调用它。括号前面是不是少了逗号或 `*`？",
  ),
  "python.notAnInteger": below(
    "`int` reads only text that is one whole number, such as `12`. If the text has several numbers, `split` it first. For a decimal, use `float`.",
    "`int` 只能转换正好是一个整数的字符串，比如 `12`。如果里面有几个数，先用 `split` 分开；小数请用 `float`。",
  ),
  "python.notANumber": below(
    "`float` reads only text that is one number, such as `2.5`.",
    "`float` 只能转换正好是一个数的字符串，比如 `2.5`。",
  ),
  "python.unpacking": below(
    "Names such as `r, c` need exactly one value each, and the number of values here is different. After `split`, check what separates the parts.",
    "`r, c` 这样的几个名字，每个正好要一个值，而这里值的个数对不上。如果用了 `split`，请检查各部分是用什么隔开的。",
  ),
  "python.notInList": below(
    "The list has no such item. Test with `in` first, and remember that `(1, 2)` is not equal to `[1, 2]`.",
    "列表里没有这个元素。可以先用 `in` 判断；注意 `(1, 2)` 和 `[1, 2]` 并不相等。",
  ),
  "python.nothingToTake": below(
    "The list is empty, so there is nothing to take from it. Was more taken than was added? If it may be empty, test that first.",
    "列表是空的，没有东西可取。是不是取出的比放进去的多？如果它本来就可能是空的，请先判断一下。",
  ),
  "python.indexOutside": below(
    "Indexes start at 0, so the last one is the length minus 1. Test that the index is inside before you use it.",
    "下标从 0 开始，所以最后一个下标是长度减 1。使用之前，先判断下标有没有越界。",
  ),
  "python.indexRange": below(
    "The index is {index} here, but those of `{name}` go from 0 to {last}.",
    "这里的下标是 {index}，但 `{name}` 的下标只能从 0 到 {last}。",
  ),
  "python.indexInEmpty": below(
    "`{name}` is empty, so it has no index at all. A list grows with `append`.",
    "`{name}` 是空的，一个下标也没有。要给列表添加元素，请用 `append`。",
  ),
  "python.missingKey": below(
    "`{name}` has no key `{key}`. Store a value under it first, or test for it with `in`.",
    "`{name}` 里没有 `{key}` 这个键。请先给它存一个值，或者先用 `in` 判断。",
  ),
  "python.zeroDivision": below(
    "The number after `/`, `//` or `%` is 0 here, and nothing can be divided by 0.",
    "这里 `/`、`//` 或 `%` 后面的数是 0，而 0 不能作除数。",
  ),
  "python.tooDeep": below(
    "The recursion got too deep. Does it have a case that stops, and does each call come closer to it?",
    "递归太深了。它有停下来的条件吗？每次调用都离这个条件更近了吗？",
  ),

  // Warnings.
  "python.sharedRow": {
    en: "This puts one and the same list in every row, so changing one row changes them all. Each row needs a new one, as in `[[0] * w for _ in range(h)]`.",
    zh: "这样每一行放的都是同一个列表，改一行，所有行都跟着变。每一行都要新建，比如 `[[0] * w for _ in range(h)]`。",
  },
  "python.wrappedIndex": {
    en: "`{code}` is {index} here. Python counts a negative index from the end, so this silently uses the far side of `{list}`. Test first that it is at least 0.",
    zh: "`{code}` 在这里是 {index}。负数下标会从末尾倒着数，所以这里不会报错，却用到了 `{list}` 的另一头。请先判断它是否大于等于 0。",
  },
  "python.noneResult": {
    en: "`{name}` changes `{list}` itself, and gives back `None`. Call it on a line of its own, and then use the changed value.",
    zh: "`{name}` 直接修改 `{list}`，返回的是 `None`。请单独用一行调用它，然后再使用改好的值。",
  },
  "python.droppedResult": {
    en: "The result of this call of `{name}` is thrown away. A `return` in a deeper call ends only that call, so this one must pass the result on with a `return` of its own.",
    zh: "这次调用 `{name}` 的结果被丢掉了。更深一层的 `return` 只结束那一层，这一层也要用 `return` 把结果传回去。",
  },
  "python.notReturned": {
    en: "This is worked out but never returned, so `{name}` gives back `None`. Hand the result back with `return`.",
    zh: "这里算出了结果，却没有返回，所以 `{name}` 返回的是 `None`。请用 `return` 把结果传回去。",
  },
  "python.alwaysTrue": {
    en: "This is always true: `or` joins whole tests, and `{code}` alone counts as true. Write each comparison in full, or use `in`.",
    zh: "这个条件永远成立：`or` 连接的是完整的条件，而单独一个 `{code}` 就算真。请把每个比较都写完整，或者改用 `in`。",
  },
  "python.bareChoice": {
    en: "`{code}` is not compared with anything: `and` and `or` join whole tests. Write each comparison in full.",
    zh: "`{code}` 没有和任何值比较：`and` 和 `or` 连接的是完整的条件。请把每个比较都写完整。",
  },
  "python.choiceInBrackets": {
    en: "`{code}` is worked out first and gives just one of its values, so only that one is compared. To allow several, use `in`, as in `x in (1, 2)`.",
    zh: "`{code}` 会先算出来，结果只是其中的一个值，所以只比较了这一个。想和几个值比较，请用 `in`，比如 `x in (1, 2)`。",
  },
  "python.isValue": {
    en: "`{old}` asks whether both sides are the very same object, and two equal values may not be. Compare values with `{new}`.",
    zh: "`{old}` 问的是两边是不是同一个对象，而相等的两个值不一定是同一个。比较值请用 `{new}`。",
  },
  "python.unusedComparison": {
    en: "`{old}` only compares, so this line changes nothing. To store a value, write `{new}`.",
    zh: "`{old}` 只是比较，所以这一行什么也没改变。要赋值，请写 `{new}`。",
  },
  "python.uncalled": {
    en: "This only names the function `{name}`. It runs when `()` follows.",
    zh: "这里只写了函数名 `{name}`，并没有调用它。后面加上 `()` 才会执行。",
  },
  "python.uncalledClass": {
    en: "Without `()`, `{name}` makes nothing. To get one that you can use, write `{name}()`.",
    zh: "不加 `()`，`{name}` 什么也不会创建。要得到能用的对象，请写 `{name}()`。",
  },
  "python.overwrittenFunction": {
    en: "`{name}` is a function, and `=` only replaces it. To change the setting, call it: `{better}`.",
    zh: "`{name}` 是一个函数，用 `=` 只会把它覆盖掉。要修改设置，请调用它：`{better}`。",
  },
  "python.sharedDefault": {
    en: "This `{code}` is made only once, so what one call puts in `{name}` is still there for the next. Make the default `None`, and create it inside the function.",
    zh: "这个 `{code}` 只会创建一次，所以上一次调用放进 `{name}` 的东西，下一次调用时还在。请把默认值写成 `None`，再在函数里新建。",
  },
  "python.tupleAndList": {
    en: "This compares a tuple with a list, and those are never equal: `(0, 1)` is not `[0, 1]`. Write cells as tuples everywhere.",
    zh: "这里在拿元组和列表比较，它们永远不相等：`(0, 1)` 不等于 `[0, 1]`。请统一用元组表示格子。",
  },
} satisfies Catalogue;
