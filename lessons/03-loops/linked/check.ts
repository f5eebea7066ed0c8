import {
  allCells,
  carveRoute,
  defineCheck,
  describeValue,
  formatCell,
  isJoined,
  isSameCell,
  neighboursOf,
  type Passage,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

const MAZES = [
  { rows: 8, cols: 11, seed: 4, loopOdds: 8 },
  { rows: 12, cols: 9, seed: 21, loopOdds: 8 },
  { rows: 5, cols: 7, seed: 1, loopOdds: 64 },
];

/** What `linked` said about two neighbours, and what it should have said. */
interface Answer {
  pair: Passage;
  value: unknown;
  isOpen: boolean;
  isListedFirst: boolean;
}

/** Python's `if` takes an empty list, set or dict as false. */
function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return typeof value === "object" && value !== null && Object.keys(value).length === 0;
}

function inEveryMaze(test: (result: Run, answers: Answer[]) => void) {
  return async ({ run }: Tools): Promise<void> => {
    for (const { seed, loopOdds, ...size } of MAZES) {
      const route = carveRoute(size, seed, loopOdds);
      const pairs = allCells(size).flatMap((cell) =>
        neighboursOf(size, cell).map((next): Passage => [cell, next]),
      );
      const probes = pairs.map((pair) => ({ call: "linked", args: pair.flat() }));
      const result = await run({ seed, params: size, route }, probes);
      const { values, given } = result;
      const answers = pairs.map(([a, b], n): Answer => ({
        pair: [a, b],
        value: result.language === "python" && isEmpty(values[n]) ? false : values[n],
        isOpen: isJoined(given, a, b),
        isListedFirst: isSameCell(route[a[0]][a[1]][0], b),
      }));
      test(result, answers);
    }
  };
}

/** Fails with a sentence that begins with the call, and marks the two cells. */
function blame(result: Run, { pair }: Answer, { en, zh }: Required<Text>): never {
  const call = `\`linked(${pair.flat().join(", ")})\``;
  return result.fail({ en: `${call} ${en}`, zh: `${call} ${zh}` }, { cells: pair });
}

// Any value that an `if` reads rightly will do: `find` gives a cell or undefined, for example.
function checkKindOfAnswer(result: Run, answers: Answer[]): void {
  if (answers.every(({ value }) => value === undefined || value === null)) {
    blame(result, answers[0], {
      en: "gives no answer: it must `return` either `true` or `false`.",
      zh: "没有给出答案：它要用 `return` 返回 `true` 或 `false`。",
    });
  }
  const wall = answers.find(({ isOpen, value }) => !isOpen && value && value !== true);
  if (wall && Array.isArray(wall.value)) {
    const shown = `\`${describeValue(wall.value)}\``;
    blame(result, wall, {
      en: `returns ${shown} at a wall, <ts>and even an empty array counts as true</ts><py>which counts as true</py>: return \`true\` or \`false\`.<py> If you wrote \`i, j in …\`, put the cell in brackets: \`(i, j)\`.</py>`,
      zh: `在有墙的地方返回了 ${shown}，<ts>而数组哪怕是空的也算“真”</ts><py>这也算“真”</py>：请返回 \`true\` 或 \`false\`。<py>如果你写的是 \`i, j in …\`，要给格子加上括号：\`(i, j)\`。</py>`,
    });
  }
  if (wall?.value === -1) {
    blame(result, wall, {
      en: "returns -1, a position that means “not found”, but `if` takes -1 as true: return `true` or `false`.",
      zh: "返回了 -1，这个位置表示“没找到”，可是 `if` 会把 -1 当成“真”：请返回 `true` 或 `false`。",
    });
  }
}

function checkPassages(result: Run, answers: Answer[]): void {
  const missed = answers.find(({ isOpen, value }) => isOpen && !value);
  if (!missed) return;
  if (answers.every(({ value }) => !value)) {
    blame(result, missed, {
      en: "misses this passage, and every other: <ts>`includes([i, j])` and `===` never match a new array, so compare row and column separately, and return `true` from `linked` itself</ts><py>the entries of `route[r][c]` are tuples, so look for the whole cell `(i, j)`, in round brackets, with `in` or `==`</py>.",
      zh: "没认出这条通道，别的通道也都没认出：<ts>`includes([i, j])` 和 `===` 永远不会认为一个新数组和别的数组相等，请分别比较行和列，并让 `linked` 本身返回 `true`</ts><py>`route[r][c]` 里的每一项都是元组，所以要用 `in` 或 `==` 去找带圆括号的整个格子 `(i, j)`</py>。",
    });
  }
  if (answers.every(({ isOpen, value }) => isOpen === !value)) {
    blame(result, missed, {
      en: "answers the wrong way round: a passage is `true` and a wall is `false`.",
      zh: "把答案说反了：通道是 `true`，墙是 `false`。",
    });
  }
  if (answers.every(({ isListedFirst, value }) => isListedFirst === Boolean(value))) {
    blame(result, missed, {
      en: "misses this passage because it looks at only the first entry of the list: return `false` after the loop, not inside it.",
      zh: "没认出这条通道，因为它只看了<ts>数组</ts><py>列表</py>的第一项：要等循环结束再返回 `false`，不要在循环里面返回。",
    });
  }
  const [from, to] = missed.pair.map(formatCell);
  blame(result, missed, {
    en: `says no, but a passage joins ${from} to ${to}: look for an entry whose row is \`i\` and whose column is \`j\`.`,
    zh: `回答“不通”，可是 ${from} 和 ${to} 之间有通道：要找的是行等于 \`i\`、列等于 \`j\` 的那一项。`,
  });
}

function checkWalls(result: Run, answers: Answer[]): void {
  const wall = answers.find(({ isOpen, value }) => !isOpen && value);
  if (!wall) return;
  blame(result, wall, {
    en: "says yes, but there is a wall: the row and the column of one entry must both match.",
    zh: "回答“通”，可那里是一堵墙：同一项的行和列必须都对得上。",
  });
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "It answers yes or no", zh: "能回答“通”或“不通”" },
      test: inEveryMaze(checkKindOfAnswer),
    },
    {
      title: { en: "Every passage gets a yes, from both ends", zh: "每条通道从两端问都是“通”" },
      test: inEveryMaze(checkPassages),
    },
    {
      title: { en: "Every wall gets a no", zh: "每堵墙都是“不通”" },
      test: inEveryMaze(checkWalls),
    },
  ],
});
