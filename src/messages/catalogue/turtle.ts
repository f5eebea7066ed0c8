import type { Catalogue } from "../text.ts";

export const turtleMessages = {
  "turtle.number": {
    en: "`{name}` needs a number, but got `{value}`.",
    zh: "`{name}` 需要一个数，收到的却是 `{value}`。",
  },
  "turtle.numberUndefined": {
    en: "`{name}` needs a number, but got `{value}`. Look for a variable with no value, an index outside its array, or a missing `return`.",
    zh: "`{name}` 需要一个数，收到的却是 `{value}`。看看是不是变量没有赋值、数组下标越界，或者函数漏写了 `return`。",
  },
  "turtle.numberNaN": {
    en: "`{name}` got `{value}`, which means “not a number”. It comes from a calculation that went wrong, often one that used `undefined`, text or an array.",
    zh: "`{name}` 收到了 `{value}`，意思是“不是一个数”。前面的计算出了问题，常见原因是拿 `undefined`、字符串或数组做了运算。",
  },
  "turtle.numberInfinite": {
    en: "`{name}` needs an ordinary number, but got `{value}`. Did you divide by 0?",
    zh: "`{name}` 需要一个有限的数，收到的却是 `{value}`。是不是除以 0 了？",
  },
  "turtle.numberText": {
    en: "`{name}` needs a number, but got the text `{value}`. Write numbers without quotes, or convert text with `Number(...)`.",
    zh: "`{name}` 需要一个数，收到的却是字符串 `{value}`。数字不要加引号，或者先用 `Number(...)` 转换。",
  },
  "turtle.numberFunction": {
    en: "`{name}` needs a number, but got a function. Did you forget the `()` that calls it, or forget to declare a variable of that name?",
    zh: "`{name}` 需要一个数，收到的却是一个函数。是不是调用时漏写了 `()`，或者忘了声明同名的变量？",
  },
  "turtle.whole": {
    en: "`{name}` needs a whole number, but got `{value}`. `Math.floor(...)` rounds a number down.",
    zh: "`{name}` 需要一个整数，收到的却是 `{value}`。可以用 `Math.floor(...)` 向下取整。",
  },
  "turtle.negative": {
    en: "`{name}` needs a number that is 0 or more, but got `{value}`.",
    zh: "`{name}` 需要一个不小于 0 的数，收到的却是 `{value}`。",
  },
  "turtle.positive": {
    en: "`{name}` needs a number above 0 here, but got `{value}`.",
    zh: "`{name}` 在这里需要一个大于 0 的数，收到的却是 `{value}`。",
  },
  "turtle.switch": {
    en: "`{name}` needs `true` or `false` for `{parameter}`, but got `{value}`.",
    zh: "`{name}` 的参数 `{parameter}` 应该是 `true` 或 `false`，收到的却是 `{value}`。",
  },
  "turtle.text": {
    en: "`{name}` needs some text, but got `{value}`.",
    zh: "`{name}` 需要一段文字，收到的却是 `{value}`。",
  },
  "turtle.oneOf": {
    en: "`{name}` does not know `{value}`. Choose from `{choices}`.",
    zh: "`{name}` 不认识 `{value}`。请从 `{choices}` 中选一个。",
  },
  "turtle.point": {
    en: "`{name}({value})` does not give a position. Write `{name}(x, y)` or `{name}([x, y])`.",
    zh: "`{name}({value})` 给出的不是一个坐标。请写成 `{name}(x, y)` 或 `{name}([x, y])`。",
  },
  "turtle.tooFew": {
    en: "`{name}` is missing a value. Write `{name}({parameters})`.",
    zh: "`{name}` 缺少参数。请写成 `{name}({parameters})`。",
  },
  "turtle.tooMany": {
    en: "`{name}` got {count} values, but takes at most {most}.",
    zh: "`{name}` 最多接受 {most} 个参数，这里却给了 {count} 个。",
  },
  "turtle.takesNothing": {
    en: "`{name}` takes no values. Write `{name}()`.",
    zh: "`{name}` 不需要参数。请写成 `{name}()`。",
  },
  "turtle.unknownOption": {
    en: "`{name}` has no option called `{value}`. Its options are `{choices}`.",
    zh: "`{name}` 没有叫 `{value}` 的选项。可用的选项有 `{choices}`。",
  },
  "turtle.optionTwice": {
    en: "`{name}` got `{option}` twice: once by position and once by name. Keep one.",
    zh: "`{name}` 的参数 `{option}` 给了两次：一次按位置，一次按名字。请只保留一个。",
  },
  "turtle.detached": {
    en: "`{name}` does not know which turtle to use. Call it on one, as in `t.{name}(...)`. To pass it around, write `(x) => t.{name}(x)`.",
    zh: "`{name}` 不知道该用哪只海龟。请通过海龟来调用，如 `t.{name}(...)`。要把它当作参数传递，请写成 `(x) => t.{name}(x)`。",
  },
  "turtle.overflow": {
    en: "The turtle's position, angle or size has grown too big to work with. Look for a number that keeps growing.",
    zh: "海龟的坐标、角度或尺寸太大，已经无法计算。看看是不是有个数一直在变大。",
  },
  "turtle.color": {
    en: '`{name}` needs a colour, but got `{value}`. Use a name like `"red"`, a code like `"#ff8800"`, or three numbers for red, green and blue.',
    zh: '`{name}` 需要一种颜色，收到的却是 `{value}`。可以用颜色名（如 `"red"`）、颜色代码（如 `"#ff8800"`），或者表示红、绿、蓝的三个数。',
  },
  "turtle.misspeltColor": {
    en: '`{name}` does not know the colour `{value}`. Did you mean `"{better}"`?',
    zh: '`{name}` 不认识 `{value}` 这种颜色。你想写的是不是 `"{better}"`？',
  },
  "turtle.unknownColor": {
    en: '`{name}` does not know the colour `{value}`. Check the spelling, or use a code like `"#ff8800"`.',
    zh: '`{name}` 不认识 `{value}` 这种颜色。请检查英文拼写，或者改用 `"#ff8800"` 这样的颜色代码。',
  },
  "turtle.rgbUnit": {
    en: "`{name}` needs red, green and blue from 0 to 1, but got `{value}`. To use 0 to 255, call `colormode(255)` first.",
    zh: "`{name}` 的红、绿、蓝三个值应在 0 到 1 之间，收到的却是 `{value}`。想用 0 到 255，请先调用 `colormode(255)`。",
  },
  "turtle.rgbByte": {
    en: "`{name}` needs red, green and blue from 0 to 255, but got `{value}`.",
    zh: "`{name}` 的红、绿、蓝三个值应在 0 到 255 之间，收到的却是 `{value}`。",
  },
  "turtle.font": {
    en: '`{name}` needs a font like `["Arial", 16, "bold"]`, but got `{value}`.',
    zh: '`{name}` 的字体应写成 `["Arial", 16, "bold"]` 的形式，收到的却是 `{value}`。',
  },
  "turtle.answerNumber": {
    en: "`{name}` asked for a number, but the answer was `{value}`. Change the answer.",
    zh: "`{name}` 要求输入一个数，输入的却是 `{value}`。请修改输入。",
  },
  "turtle.answerLow": {
    en: "`{name}` asked for at least {least}, but the answer was `{value}`. Change the answer.",
    zh: "`{name}` 要求输入的数不小于 {least}，输入的却是 `{value}`。请修改输入。",
  },
  "turtle.answerHigh": {
    en: "`{name}` asked for at most {most}, but the answer was `{value}`. Change the answer.",
    zh: "`{name}` 要求输入的数不大于 {most}，输入的却是 `{value}`。请修改输入。",
  },
  "turtle.noEvents": {
    en: "`{name}` has no effect here: a sketch runs once to its end, so keys, clicks and timers are not delivered. Use `param(...)` or `input(...)` to control it.",
    zh: "`{name}` 在这里不起作用：程序会一次运行到底，收不到按键、点击和定时器事件。可以用 `param(...)` 或 `input(...)` 来控制程序。",
  },
  "turtle.penSettings": {
    en: "`{name}` needs settings by name, like those that `{name}()` gives, but got `{value}`.",
    zh: "`{name}` 需要按名字给出的设置（格式和 `{name}()` 的返回值一样），收到的却是 `{value}`。",
  },
  "turtle.flatShape": {
    en: "`{name}` would squash the turtle's shape flat. Choose numbers that leave it some width and some length.",
    zh: "`{name}` 会把海龟的外形压成一条线。请换一组数，让它的宽和长都不为 0。",
  },
  "turtle.shapeName": {
    en: "`{name}` first needs a name for the shape, as text of at most {most} characters, but got `{value}`.",
    zh: "`{name}` 的第一个参数是外形的名字（不超过 {most} 个字符的字符串），收到的却是 `{value}`。",
  },
  "turtle.polygon": {
    en: "`{name}` needs a polygon's corners, like `[[0, 10], [-5, 0], [5, 0]]`, but got `{value}`.",
    zh: "`{name}` 需要多边形的各个顶点，如 `[[0, 10], [-5, 0], [5, 0]]`，收到的却是 `{value}`。",
  },
  "turtle.corners": {
    en: "`{name}` got a shape with more than {most} corners. Use a simpler one.",
    zh: "`{name}` 收到的外形超过了 {most} 个顶点。请换一个简单些的。",
  },
  "turtle.notCompound": {
    en: '`{name}` works only on a shape made with `Shape("compound")`.',
    zh: '`{name}` 只能用于 `Shape("compound")` 创建的外形。',
  },
  "turtle.image": {
    en: '`{name}` cannot load an image here, because a sketch has no files, so a square stands in for it. Give it a name and a polygon\'s corners, or use a ready-made shape such as `shape("circle")`.',
    zh: '这里的程序不能读取文件，所以 `{name}` 无法加载图片，暂时用正方形代替。可以给出名字和多边形的顶点，或者使用现成的外形，如 `shape("circle")`。',
  },
  "turtle.backgroundImage": {
    en: "`{name}` cannot load an image here, because a sketch has no files. `bgcolor(...)` colours the background.",
    zh: "这里的程序不能读取文件，所以 `{name}` 无法加载图片。可以用 `bgcolor(...)` 设置背景颜色。",
  },
  "turtle.notSaved": {
    en: "`{name}` saves nothing here, because a sketch has no files. Download the picture from the page instead.",
    zh: "这里的程序不能写入文件，所以 `{name}` 不会保存任何内容。请改从页面上下载图片。",
  },
  "turtle.coordinates": {
    en: "`{name}({value})` gives no rectangle to draw in. Give x and y of the lower left corner, then x and y of the upper right one.",
    zh: "`{name}({value})` 围不出可以画图的矩形。请先给出左下角的 x 和 y，再给出右上角的 x 和 y。",
  },
  "turtle.unavailable": {
    en: "`{name}` is part of Python's turtle, but does not work here.",
    zh: "`{name}` 是 Python 海龟库的功能，这里不支持。",
  },
  "random.unavailable": {
    en: "`random.{name}` is part of Python, but does not work here. Type `random.` to see what does.",
    zh: "`random.{name}` 是 Python 的功能，这里不支持。输入 `random.` 就能看到可用的函数。",
  },
  "random.sequence": {
    en: "`{name}` needs an array or some text, but got `{value}`. A Set becomes an array with `[...items]`.",
    zh: "`{name}` 需要一个数组或字符串，收到的却是 `{value}`。如果是 Set，可以用 `[...items]` 转成数组。",
  },
  "random.array": {
    en: "`{name}` needs an array, but got `{value}`. Text or a Set becomes an array with `[...items]`.",
    zh: "`{name}` 需要一个数组，收到的却是 `{value}`。字符串或 Set 可以用 `[...items]` 转成数组。",
  },
  "random.empty": {
    en: "`{name}` has nothing to choose from: it got `{value}`. Test that `.length > 0` first.",
    zh: "`{name}` 收到的是 `{value}`，里面没有元素可选。请先判断 `.length > 0`。",
  },
  "random.backwards": {
    en: "`{name}({low}, {high})` has no numbers to choose from. The first number must not be bigger than the second.",
    zh: "`{name}({low}, {high})` 的范围里没有数可选。第一个数不能大于第二个数。",
  },
  "random.emptyRange": {
    en: "`{name}({value})` has no numbers to choose from. A range stops just before its end.",
    zh: "`{name}({value})` 的范围里没有数可选。注意范围不包含终点。",
  },
  "random.hugeRange": {
    en: "`{name}({value})` covers too many numbers to count exactly. Use a smaller range.",
    zh: "`{name}({value})` 的范围太大，无法精确计算。请缩小范围。",
  },
  "random.zeroStep": {
    en: "The step of `{name}`, its third number, cannot be 0.",
    zh: "`{name}` 的步长（第三个参数）不能是 0。",
  },
  "random.bits": {
    en: "`{name}` can make at most {most} bits here, but got `{value}`.",
    zh: "`{name}` 在这里最多能生成 {most} 个二进制位，收到的却是 `{value}`。",
  },
  "random.sampleSize": {
    en: "`{name}` cannot pick `{value}` items from only {length}.",
    zh: "一共只有 {length} 个元素，`{name}` 没法从中抽出 `{value}` 个。",
  },
  "random.weights": {
    en: "`{name}` needs an array of weights, one for each item ({length} in all) and not all 0, but got `{value}`. To pick 3 items, pass `{ k: 3 }`.",
    zh: "`{name}` 的权重应是一个数组，每个元素对应一个权重（共 {length} 个），且不能全是 0，收到的却是 `{value}`。想抽 3 个元素，请传入 `{ k: 3 }`。",
  },
} satisfies Catalogue;
