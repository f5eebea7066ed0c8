import type { Catalogue } from "../text.ts";

/** What a Python sketch is told in place of the message whose key follows `python.`. */
export const pythonEngineMessages = {
  "python.turtle.numberText": {
    en: "`{name}` needs a number, but got the text `{value}`. Write numbers without quotes, or convert text with `int(...)` or `float(...)`.",
    zh: "`{name}` 需要一个数，收到的却是字符串 `{value}`。数不要加引号；字符串可以用 `int(...)` 或 `float(...)` 转换。",
  },
  "python.turtle.numberNaN": {
    en: "`{name}` got `{value}`, which means “not a number”. It comes from a calculation that went wrong.",
    zh: "`{name}` 收到了 `{value}`，意思是“不是一个数”。它来自某个出了错的计算。",
  },
  "python.turtle.whole": {
    en: "`{name}` needs a whole number, but got `{value}`. `//` divides and rounds down.",
    zh: "`{name}` 需要整数，收到的却是 `{value}`。用 `//` 做除法可以向下取整。",
  },
  "python.turtle.switch": {
    en: "`{name}` needs `True` or `False` for `{parameter}`, but got `{value}`.",
    zh: "`{name}` 的 `{parameter}` 应该是 `True` 或 `False`，收到的却是 `{value}`。",
  },
  "python.turtle.point": {
    en: "`{name}({value})` does not give a position. Write `{name}(x, y)` or `{name}((x, y))`.",
    zh: "`{name}({value})` 没有给出一个位置。请写成 `{name}(x, y)` 或 `{name}((x, y))`。",
  },
  "python.turtle.font": {
    en: '`{name}` needs a font like `("Arial", 16, "bold")`, but got `{value}`.',
    zh: '`{name}` 需要 `("Arial", 16, "bold")` 这样的字体，收到的却是 `{value}`。',
  },
  "python.run.paramDefault": {
    en: '`param("{name}", …)` needs a number, a text, `True` or `False` as its default, but got `{value}`.',
    zh: '`param("{name}", …)` 的默认值应该是数、字符串、`True` 或 `False`，收到的却是 `{value}`。',
  },
  "python.run.paramOptions": {
    en: 'The options of `param` look like `min=0, max=10, step=1` or `choices=["a", "b"]`.',
    zh: '`param` 的选项应该写成 `min=0, max=10, step=1` 或 `choices=["a", "b"]`。',
  },
  "python.run.boardFirst": {
    en: "`{caller}` needs a board. Call `make_board(rows, cols)` before it.",
    zh: "`{caller}` 需要棋盘。请先调用 `make_board(rows, cols)`。",
  },
  "python.run.boardSide": {
    en: "`make_board` needs whole numbers from 1 to {limit}, but got `{value}`.",
    zh: "`make_board` 需要 1 到 {limit} 之间的整数，收到的却是 `{value}`。",
  },
  "python.run.secondBoard": {
    en: "A sketch has one board, and `make_board` has already made it in another size.",
    zh: "一个程序只有一块棋盘，而 `make_board` 已经做过一块别的大小的了。",
  },
  "python.run.squareAsPair": {
    en: "`{caller}` needs a row and a column, not a pair. Write `{caller}(r, c)` or `{caller}(*square)`.",
    zh: "`{caller}` 需要行和列两个数，而不是一个元组。请写成 `{caller}(r, c)` 或 `{caller}(*square)`。",
  },
  "python.noInit": {
    en: "This `{name}` is not a turtle yet. Make `super().__init__()` the first line of its `__init__`.",
    zh: "这个 `{name}` 还不是一只海龟。请在它的 `__init__` 的第一行写上 `super().__init__()`。",
  },
  "python.died": {
    en: "Python itself stopped here, without an error of its own. The next run starts it afresh.",
    zh: "Python 本身在这里停止了，没有给出错误信息。下次运行时会重新启动它。",
  },
} satisfies Catalogue;
