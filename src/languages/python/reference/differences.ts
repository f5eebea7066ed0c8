import { FIRST_ARGUMENT, type Entry } from "./entry.ts";

/** These take their colours by position only. */
const COLOR_FORMS = ["(color)", "(r, g, b)"];

/**
 * What derive.ts cannot work out about a shared entry, by its address. A parameter that is shown
 * with a default has Python's own name, so that it works as a keyword. `null` leaves an entry out.
 */
export const DIFFERENCES: Record<string, Partial<Entry> | null> = {
  teleport: { forms: ["(x=None, y=None, *, fill_gap=False)"] },
  degrees: { forms: ["(fullcircle=360.0)"] },
  pencolor: { forms: COLOR_FORMS },
  fillcolor: { forms: COLOR_FORMS },
  bgcolor: { forms: COLOR_FORMS },
  color: { forms: ["(color)", "(color, fill)", "(r, g, b)"], type: "tuple" },
  dot: { forms: ["(size=None, *color)"] },
  write: {
    forms: ['(text, move=False, align="left", font=("Arial", 8, "normal"))'],
    example: 'write("Hello", font=("Arial", 32))',
  },
  decorate: {
    forms: ["()"],
    description: {
      en: "After `with`, starts a block whose drawing is shown but ignored by checks.",
      zh: "写在 `with` 后面，用来画装饰：这个代码块画出的东西看得见，但检查时不算在内。",
    },
    example: 'with decorate():\n    dot(120, "pink")',
  },

  Turtle: { forms: ['(shape="turtle", undobuffersize=1000, visible=True)'] },
  tt: null,
  turtles: { example: "Turtle().circle(40)\nTurtle().circle(80)\nprint(len(turtles()))" },
  screensize: { forms: ["(canvwidth=None, canvheight=None, bg=None)"], type: "tuple" },
  title: {
    description: {
      en: "Does nothing here, and is accepted so that programs written for a window still work.",
      zh: "在这里不起作用，保留它是为了让为窗口写的程序照常运行。",
    },
  },

  // On a desktop, this polygon must be a tuple.
  register_shape: {
    example:
      'register_shape("kite", ((0, 40), (-20, 0), (0, -70), (20, 0)))\nshape("kite")\nstamp()',
  },
  shapesize: { type: "tuple" },
  shapetransform: { type: "tuple" },
  get_poly: { type: "tuple[Vec2D]" },
  get_shapepoly: { type: "tuple" },
  setundobuffer: { forms: ["(size)"] },
  pen: { forms: ["(pen=None, **settings)"], type: "dict" },
  setup: { forms: ["(width, height)"] },

  random: { owner: "modules" },
  "random.randrange": { forms: ["(stop)", "(start, stop, step=1)"] },
  "random.gauss": { forms: ["(mu=0.0, sigma=1.0)"] },
  "random.triangular": { forms: ["(low=0.0, high=1.0, mode=None)"] },
  "random.expovariate": { forms: ["(lambd=1.0)"] },
  "random.shuffle": {
    type: undefined,
    description: {
      en: "Puts a list's items in a random order, changing that list and giving back `None`.",
      zh: "就地打乱列表的顺序，返回的是 `None`。",
    },
    example: "cards = [1, 2, 3, 4]\nrandom.shuffle(cards)\nprint(cards)",
  },
  "random.choices": { forms: ["(items, weights=None, *, k=1)"] },
  "random.seed": {
    forms: ["(seed)"],
    description: {
      en: "Starts the random numbers again from a seed.",
      zh: "用指定的种子重新开始生成随机数。",
    },
  },
  "random.getrandbits": {
    description: {
      en: "Picks a whole number made of `count` random binary digits.",
      zh: "随机生成一个由 `count` 个二进制位组成的整数。",
    },
  },

  print: {
    owner: "builtins",
    forms: ['(*values, sep=" ", end="\\n")'],
    description: {
      en: "Shows values in the console, with `sep` between them and `end` after the last.",
      zh: "把若干个值输出到控制台，值之间用 `sep` 隔开，最后加上 `end`。",
    },
  },
  input: { owner: "builtins", forms: ["()", "(prompt)"] },
  param: {
    forms: ["(name, default, *, min=None, max=None, step=None, choices=None)"],
    description: {
      en: "Puts a control above the picture and gives its value.",
      zh: "在画面上方放一个可以调节的控件，并返回它的值。",
    },
  },
  numinput: { forms: ["(title, prompt, default=None, minval=None, maxval=None)"] },
  console: null,
  structuredClone: null,

  makeBoard: {
    description: {
      en: "Lays out the sketch's one board, and gives its measures as the named tuple `(size, x0, y0)`.",
      zh: "建立棋盘（每个程序只有一个），并以具名元组 `(size, x0, y0)` 返回它的尺寸。",
    },
  },
  pickCell: {
    forms: ["(name, default=None)"],
    example: 'make_board(5, 5)\nprint(pick_cell("start", (1, 2)))',
  },
  loadMaze: {
    description: {
      en: "Gives the chosen maze file, which has `rows`, `cols`, `entrance`, `exit` and `is_road`.",
      zh: "读取选中的迷宫文件，得到的迷宫有 `rows`、`cols`、`entrance`、`exit` 和 `is_road`。",
    },
  },
  showList: {
    type: FIRST_ARGUMENT,
    description: {
      en: "Puts an orange dot on each `(r, c)` square for as long as it is in this list or deque, and gives back the same one.",
      zh: "给列表或 deque 里的每个方格 `(r, c)` 画一个橙色圆点，方格取出后圆点就消失；返回它本身。",
    },
    example: "make_board(5, 5)\nstack = show_list([(1, 1)])\nstack.append((2, 3))",
  },
  rainbow: { example: "make_board(1, 9)\nfor c in range(9):\n    paint(0, c, rainbow(c / 9))" },
};
