import {
  carveRoute,
  checkInkShows,
  checkSearchMoves,
  defineCheck,
  drawnPath,
  formatCell,
  isJoined,
  isSameCell,
  priorityPath,
  shortestPath,
  type Case,
  type Cell,
  type Maze,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

const DIRECTIONS: Record<string, Text & { step: Cell }> = {
  U: { step: [-1, 0], en: "up", zh: "上" },
  D: { step: [1, 0], en: "down", zh: "下" },
  L: { step: [0, -1], en: "left", zh: "左" },
  R: { step: [0, 1], en: "right", zh: "右" },
};

const LOOP_ODDS = 8;

function casesOn(rows: number, cols: number, seed: number, ends: Cell[], orders: string[]): Case[] {
  const route = carveRoute({ rows, cols }, seed, LOOP_ODDS);
  const [start, goal] = ends;
  return orders.map((order) => ({ seed, route, params: { rows, cols, start, goal, order } }));
}

/** In each case no other order finds the same path, and the right path is not a shortest one. */
// prettier-ignore
const CASES_BY_MAZE = [
  casesOn(8, 10, 231, [[2, 0], [2, 9]], ["RDLU", "ULDR", "DRUL"]),
  casesOn(11, 8, 696, [[9, 2], [2, 5]], ["LURD", "DLUR", "RUDL"]),
  casesOn(9, 13, 314, [[1, 11], [6, 6]], ["UDLR", "RLDU", "LDRU"]),
  casesOn(12, 9, 622, [[5, 3], [11, 4]], ["URDL", "DULR", "LRUD"]),
];

/** The search meets (1, 10), which is the goal to a sketch that runs row and column together. */
// prettier-ignore
const LOOKALIKE_GOAL = casesOn(12, 13, 7, [[0, 10], [11, 0]], ["DLUR"]);

const USUAL: Case = {
  seed: 969,
  route: carveRoute({ rows: 15, cols: 20 }, 969, 64),
  params: { rows: 15, cols: 20, start: [0, 0], goal: [14, 19], order: "RDLU" },
};

const ALL_CASES = [...CASES_BY_MAZE.flat(), USUAL, ...LOOKALIKE_GOAL];

/** A question that the sketch was asked, and the path that it drew. */
interface Answer {
  run: Run;
  maze: Maze;
  start: Cell;
  goal: Cell;
  order: string;
  path: Cell[];
}

const NOTHING_FOUND: Text = {
  en: "No path has been drawn, so the search gave up. Is the neighbour in row `r + dr`, column `c + dc`? Does every letter get its turn, until `search(i, j)` says `true`?",
  zh: "没有画出路径，说明搜索放弃了。邻居是不是第 `r + dr` 行、第 `c + dc` 列？在 `search(i, j)` 回答 `true` 之前，每个字母都轮到了吗？",
};

async function answersTo(cases: Case[], tools: Tools): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const inputs of cases) {
    const run = await tools.run(inputs);
    const [start, goal] = [run.marker("start"), run.marker("goal")];
    checkSearchMoves(run, "visited");
    if (run.segments.length === 0) run.fail(NOTHING_FOUND, { cells: [start, goal] });
    const order = String(inputs.params!.order);
    answers.push({ run, maze: run.given, start, goal, order, path: drawnPath(run) });
    checkInkShows(run);
  }
  return answers;
}

const reversed = (order: string): string => [...order].reverse().join("");

/** The order with U, D, L and R read as the four given letters. */
const misread = (order: string, letters: string): string =>
  order.replace(/./g, (letter) => letters["UDLR".indexOf(letter)]);

const isPath = ({ path }: Answer, other?: Cell[]): boolean => String(path) === String(other);

const rightPath = ({ maze, start, goal, order }: Answer): Cell[] =>
  priorityPath(maze, start, goal, order)!;

const follows = (answer: Answer, order: string): boolean =>
  isPath(answer, rightPath({ ...answer, order }));

/** What a stack finds when it marks each cell as it pushes it. */
function markedOnPush({ maze, start, goal }: Answer, pushOrder: string): Cell[] | undefined {
  const marked = new Set([String(start)]);
  const stack = [[start]];
  for (let path = stack.pop(); path; path = stack.pop()) {
    const cell = path.at(-1)!;
    if (isSameCell(cell, goal)) return path;
    for (const letter of pushOrder) {
      const next = stepFrom(cell, letter);
      if (!isJoined(maze, cell, next) || marked.has(String(next))) continue;
      marked.add(String(next));
      stack.push([...path, next]);
    }
  }
  return undefined;
}

function stepFrom([r, c]: Cell, letter: string): Cell {
  const [dr, dc] = DIRECTIONS[letter].step;
  return [r + dr, c + dc];
}

/** A mistake is named only if it explains the answer to every case. */
interface Mistake {
  explains(answer: Answer): boolean;
  advice: Text;
}

const BREADTH_FIRST: Mistake = {
  explains: ({ maze, start, goal, path }) =>
    path.length === shortestPath(maze, start, goal)!.length,
  advice: {
    en: "Your path is always a shortest one, as in a breadth-first search, but recursion follows its first choice to the very end before it tries a second",
    zh: "你的路径总是最短的，这是广度优先搜索的结果；递归却会把第一个选择走到底，才去试第二个",
  },
};

const MISTAKES: Mistake[] = [
  {
    explains: (answer) => follows(answer, reversed(answer.order)),
    advice: {
      en: "The last letter is being tried first (a stack hands back its newest cell first, so if you keep neighbours on one, push them in reverse)",
      zh: "最后一个字母反而最先被尝试了（栈是后进先出的，如果你用栈存放邻居，就要倒着放进去）",
    },
  },
  {
    explains: (answer) =>
      [answer.order, reversed(answer.order)].some((order) =>
        isPath(answer, markedOnPush(answer, order)),
      ),
    advice: {
      en: "Cells are marked too early, while they are still waiting their turn, so mark a cell only when the search steps into it (with a stack: on pop, not on push)",
      zh: "格子还在排队时就做了记号，太早了；要等搜索真正走进它时再做（用栈的话，是出栈时做记号，不是入栈时）",
    },
  },
  {
    explains: (answer) => follows(answer, misread(answer.order, "DULR")),
    advice: {
      en: "Up and down are swapped (rows grow downwards, so U leads to row `r - 1`)",
      zh: "上和下弄反了（行号向下增大，所以 U 通向第 `r - 1` 行）",
    },
  },
  {
    explains: (answer) => follows(answer, misread(answer.order, "UDRL")),
    advice: {
      en: "Left and right are swapped (L leads to column `c - 1`)",
      zh: "左和右弄反了（L 通向第 `c - 1` 列）",
    },
  },
  {
    explains: (answer) =>
      ["RLUD", "LRUD"].some((letters) => follows(answer, misread(answer.order, letters))),
    advice: {
      en: "The steps are being read as x and y, but in `dr, dc` the row changes first and the column second",
      zh: "每一步被当成了 x 和 y，可是 `dr, dc` 里前一个是行的变化，后一个才是列的变化",
    },
  },
  {
    explains: (answer) =>
      isPath(answer, rightPath({ ...answer, start: answer.goal, goal: answer.start }).reverse()),
    advice: {
      en: "The search runs from the goal to the start, so it meets the forks from the wrong side",
      zh: "搜索是从终点往起点走的，所以是从另一头遇到各个岔路口的",
    },
  },
];

/** Fails at the first fork where the drawn path leaves the right one. */
function failAtFork(answer: Answer, advice?: Text): never {
  const { run, order, path } = answer;
  const right = rightPath(answer);
  const parting = path.findIndex((cell, i) => !isSameCell(cell, right[i]));
  const fork = path[parting - 1];
  const [wanted, taken] = [right, path].map(
    (cells) =>
      DIRECTIONS[[...order].find((letter) => isSameCell(stepFrom(fork, letter), cells[parting]))!],
  );
  const cell = formatCell(fork);
  const words = advice
    ? {
        en: `${advice.en}: at ${cell}, ${order} should go ${wanted.en}, not ${taken.en}.`,
        zh: `${advice.zh}：在 ${cell}，按 ${order} 应该向${wanted.zh}，而不是向${taken.zh}。`,
      }
    : {
        en: `At ${cell}, the order ${order} tries ${wanted.en} before ${taken.en} and can reach the goal that way, but your path goes ${taken.en}.`,
        zh: `在 ${cell}，顺序 ${order} 会先试${wanted.zh}、后试${taken.zh}，而且向${wanted.zh}能到终点，你的路径却向${taken.zh}走了。`,
      };
  return run.fail(words, { cells: [fork], passages: [[fork, path[parting]]] });
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: {
        en: "One path joins start and goal, through no wall",
        zh: "一条路径连接起点和终点，不穿墙",
      },
      async test(tools) {
        await answersTo(ALL_CASES, tools);
      },
    },
    {
      title: { en: "Changing the order changes the path", zh: "顺序变了，路径也跟着变" },
      async test(tools) {
        const answers = await answersTo(CASES_BY_MAZE.flat(), tools);
        // Breadth-first search often finds one path whatever the order, without ignoring it.
        if (answers.every(BREADTH_FIRST.explains)) failAtFork(answers[0], BREADTH_FIRST.advice);

        for (const cases of CASES_BY_MAZE) {
          const [first, ...others] = await answersTo(cases, tools);
          if (others.some((other) => !isPath(other, first.path))) return;
        }
        const [one, other] = answers;
        failAtFork(isPath(one, rightPath(one)) ? other : one, {
          en: `The sketch draws the same path for both ${one.order} and ${other.order}, so let the letters of \`order\` choose which neighbour comes next`,
          zh: `顺序是 ${one.order} 还是 ${other.order}，程序画的都是同一条路径，要让 \`order\` 里的字母来决定先试哪个邻居`,
        });
      },
    },
    {
      title: {
        en: "At every fork, the first letter that works wins",
        zh: "每个岔路口都选最靠前且走得通的方向",
      },
      async test(tools) {
        const answers = await answersTo(ALL_CASES, tools);
        const wrong = answers.find((answer) => !isPath(answer, rightPath(answer)));
        if (wrong)
          failAtFork(wrong, MISTAKES.find(({ explains }) => answers.every(explains))?.advice);
      },
    },
  ],
});
