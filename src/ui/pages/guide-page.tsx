import type { JSX } from "preact";
import { course } from "virtual:course";
import type { MessageKey } from "../../messages/message.ts";
import type { Text } from "../../messages/text.ts";
import { highlighted } from "../common/highlighted.tsx";
import { phrase, say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";

export const COMPARISONS: Translation[] = [
  {
    title: { en: "The turtle", zh: "海龟" },
    note: {
      en: "TypeScript has the same commands, with nothing to import. Comments start with `//`.",
      zh: "TypeScript 里的命令完全一样，而且不用导入。注释以 `//` 开头。",
    },
    python: "import turtle\nturtle.forward(100)  # go\nprint(turtle.xcor())",
    typescript: "forward(100); // go\nprint(xcor());",
    prints: ["100"],
  },
  {
    title: { en: "Variables", zh: "变量" },
    note: {
      en: "Declare each name once: with `let` if it will change, else with `const`. End each statement with `;`.",
      zh: "每个名字要声明一次：会改变的用 `let`，不变的用 `const`。每条语句以 `;` 结尾。",
    },
    python: 'size = 20\ncount = 0\ncount += 1\nprint(f"{count} of {size}")',
    typescript: "const size = 20;\nlet count = 0;\ncount += 1;\nprint(`${count} of ${size}`);",
    prints: ["1 of 20"],
  },
  {
    title: { en: "Conditions", zh: "条件" },
    note: {
      en: "Braces group lines; indenting alone does nothing. Write `===` and `!==` for `==` and `!=`; `&&`, `||` and `!` for `and`, `or` and `not`; and `true`, `false` and `null` for `True`, `False` and `None`.",
      zh: "代码块靠花括号，光缩进没有用。`==`、`!=` 要写成 `===`、`!==`；`and`、`or`、`not` 写成 `&&`、`||`、`!`；`True`、`False`、`None` 写成 `true`、`false`、`null`。",
    },
    python: 'r = 3\nif 0 <= r < 5:\n    print("inside")\nelif r == 5:\n    print("edge")',
    typescript:
      'const r = 3;\nif (0 <= r && r < 5) {\n  print("inside");\n} else if (r === 5) {\n  print("edge");\n}',
    prints: ["inside"],
  },
  {
    title: { en: "Loops", zh: "循环" },
    note: {
      en: "To go through the items of a list, write `of`, not `in`.",
      zh: "要逐个取出数组里的元素，写 `of`，不要写 `in`。",
    },
    python: "for i in range(2):\n    print(i)\nfor r, c in [(5, 6)]:\n    print(r + c)",
    typescript:
      "for (let i = 0; i < 2; i++) {\n  print(i);\n}\nfor (const [r, c] of [[5, 6]]) {\n  print(r + c);\n}",
    prints: ["0", "1", "11"],
  },
  {
    title: { en: "Functions", zh: "函数" },
    note: {
      en: "`//` starts a comment, so divide and round down with `Math.floor`. A function can change an outer variable without `global`.",
      zh: "`//` 是注释的开头，整除要用 `Math.floor`。函数可以直接修改外面的变量，不需要 `global`。",
    },
    python: "def half(n):\n    return n // 2\n\nprint(half(7))",
    typescript: "function half(n) {\n  return Math.floor(n / 2);\n}\nprint(half(7));",
    prints: ["3"],
  },
  {
    title: { en: "Short functions", zh: "简短的函数" },
    note: {
      en: "`=>` makes a function, as `lambda` does. `test ? a : b` is Python's `a if test else b`.",
      zh: "`=>` 用来写一个函数，相当于 `lambda`。`test ? a : b` 就是 Python 的 `a if test else b`。",
    },
    python: 'sign = lambda n: "-" if n < 0 else "+"\nprint(sign(-4))',
    typescript: 'const sign = (n) => (n < 0 ? "-" : "+");\nprint(sign(-4));',
    prints: ["-"],
  },
  {
    title: { en: "Lists, stacks and queues", zh: "数组、栈和队列" },
    note: {
      en: "TypeScript calls a list an array. An empty one counts as true, so test its `length`. `pop` always takes the last item; `shift` takes the first.",
      zh: "Python 的列表在 TypeScript 里叫数组。空数组也算“真”，所以要判断 `length`。`pop` 总是取出最后一个，`shift` 取出第一个。",
    },
    python:
      "queue = [7]\nqueue.append(8)\nprint(len(queue), queue[-1])\nwhile queue:\n    print(queue.pop(0))",
    typescript:
      "const queue = [7];\nqueue.push(8);\nprint(queue.length, queue.at(-1));\nwhile (queue.length > 0) {\n  print(queue.shift());\n}",
    prints: ["2 8", "7", "8"],
  },
  {
    title: { en: "Pairs", zh: "坐标对" },
    note: {
      en: "A pair goes in square brackets. Two pairs are never equal just because their contents are, so compare the parts.",
      zh: "坐标对要写在方括号里。两个坐标对即使内容相同也不相等，所以要分别比较行和列。",
    },
    python: "seen = [(0, 1)]\nprint((0, 1) in seen)",
    typescript: "const seen = [[0, 1]];\nprint(seen.some(\n  ([r, c]) => r === 0 && c === 1,\n));",
    prints: ["true"],
  },
  {
    title: { en: "Unpacking", zh: "拆开一对数" },
    note: {
      en: "The names on the left need square brackets. Three dots do the job of `*`.",
      zh: "等号左边的名字要放在方括号里。三个点相当于 `*`。",
    },
    python: "cell = (2, 3)\nr, c = cell\nprint(r + c)\nprint(*cell)",
    typescript: "const cell = [2, 3];\nconst [r, c] = cell;\nprint(r + c);\nprint(...cell);",
    prints: ["5", "2 3"],
  },
  {
    title: { en: "Grids", zh: "表（二维数组）" },
    note: {
      en: "`Array.from` makes a new list for each row. Index -1 is not the last item: it is simply outside.",
      zh: "`Array.from` 会给每一行新建一个数组。下标 -1 不是最后一个元素，而是越界了。",
    },
    python: "grid = [[0] * 3 for _ in range(2)]\ngrid[0][1] = 5\nprint(grid)",
    typescript:
      "const grid = Array.from(\n  { length: 2 },\n  () => Array(3).fill(0),\n);\ngrid[0][1] = 5;\nprint(grid);",
    prints: ["[[0, 5, 0], [0, 0, 0]]"],
  },
  {
    title: { en: "Dictionaries and sets", zh: "字典和集合" },
    note: {
      en: "Braces make an object, which works like a `dict` with text for keys. To look in a set, write `has`, not `in`.",
      zh: "花括号创建的是对象，用起来像以字符串为键的字典。要问集合里有没有某个值，写 `has`，不要写 `in`。",
    },
    python:
      'steps = {"U": -1, "D": 1}\nseen = set()\nseen.add("U")\nprint(steps["U"], "U" in seen)',
    typescript:
      'const steps = { U: -1, D: 1 };\nconst seen = new Set();\nseen.add("U");\nprint(steps["U"], seen.has("U"));',
    prints: ["-1 true"],
  },
  {
    title: { en: "Text and numbers", zh: "文字和数" },
    note: {
      en: "`split` needs its separator. `%` can give a negative number, so add before you take the remainder.",
      zh: "`split` 必须写明分隔符。`%` 的结果可能是负数，所以先加上除数再取余。",
    },
    python: 'r, c = map(int, "0 4".split())\nprint((r - 1) % 4, max(r, c))',
    typescript:
      'const [r, c] = "0 4".split(" ").map(Number);\nprint((r - 1 + 4) % 4, Math.max(r, c));',
    prints: ["3 4"],
  },
];

export function GuidePage(): JSX.Element {
  return (
    <main class="lesson guide">
      <h1>{phrase("ui.pythonGuide")}</h1>
      <p>
        <MessageText text={phrase(findIntroduction())} />
      </p>
      <p>{phrase("guide.comparison")}</p>
      {COMPARISONS.map(({ title, note, python, typescript }) => (
        <section key={title.en}>
          <div>
            <h2>{say(title)}</h2>
            <p>
              <MessageText text={say(note)} />
            </p>
          </div>
          <figure>
            <figcaption class="eyebrow">Python</figcaption>
            {/* Colours would have every reader download Python's parser. */}
            <pre>
              <code>{python}</code>
            </pre>
          </figure>
          <figure>
            <figcaption class="eyebrow">TypeScript</figcaption>
            <pre>
              <code>{highlighted(typescript, "typescript")}</code>
            </pre>
          </figure>
        </section>
      ))}
    </main>
  );
}

function findIntroduction(): MessageKey {
  if (!course.languages.includes("python")) return "guide.pythonLeftOut";
  return course.languages.length > 1 ? "guide.choosePython" : "guide.onlyPython";
}

interface Translation {
  title: Required<Text>;
  note: Required<Text>;
  python: string;
  typescript: string;
  /** What the TypeScript prints, which a test confirms. */
  prints: string[];
}
