import {
  defineCheck,
  GENERATOR_CASES,
  isBelievable,
  spanningTreeGoals,
  tryContainer,
  variedMazeGoal,
  type Goal,
  type Text,
  type Tools,
} from "turtle-maze/check";

/** How many rooms to keep waiting, and for how many rounds. */
const TRIALS = [
  { size: 4, times: 25 },
  { size: 9, times: 5 },
];
const TAKES_IN_ROUND = 80;

function nameOf(place: number, size: number): Required<Text> {
  if (place === 0) return { en: "the oldest", zh: "最早加入的那个" };
  if (place === size - 1) return { en: "the newest", zh: "最新加入的那个" };
  return { en: `number ${place + 1} in order of arrival`, zh: `第 ${place + 1} 个加入的` };
}

async function checkFair(tools: Tools, size: number, times: number): Promise<void> {
  const round = "+".repeat(size - 1) + "+-".repeat(TAKES_IN_ROUND) + "-".repeat(size - 1);
  const { run, rounds } = await tryContainer(tools, round, times);
  const takes = rounds.flat().filter(({ waiting }) => waiting.length === size);
  const { waiting } = takes[0];
  const counts = waiting.map((_, n) => takes.filter(({ place }) => place === n).length);
  if (counts.every((count) => isBelievable(count, takes.length, 1 / size))) return;

  const always = counts.indexOf(takes.length);
  if (always >= 0) {
    const { en, zh } = nameOf(always, size);
    run.fail(
      {
        en: `With ${size} rooms waiting, \`take()\` gave back ${en} every time: pick a new place with \`random.randrange\` in each call.`,
        zh: `有 ${size} 个房间等着时，\`take()\` 每次返回的都是${zh}：每次调用都要用 \`random.randrange\` 重新选一个下标。`,
      },
      { cells: [waiting[always]] },
    );
  }

  const least = Math.min(...counts);
  const rarest = counts.at(-1) === least ? size - 1 : counts.indexOf(least);
  const { en, zh } = nameOf(rarest, size);
  const due = Math.round(takes.length / size);
  run.fail(
    least === 0
      ? {
          en: `With ${size} rooms waiting, ${takes.length} calls of \`take()\` never gave back ${en}: every place from 0 to \`${run.spell("queue.length - 1")}\` must have a chance.`,
          zh: `有 ${size} 个房间等着时，调用了 ${takes.length} 次 \`take()\`，一次也没返回过${zh}：从 0 到 \`${run.spell("queue.length - 1")}\`，每个下标都要有机会。`,
        }
      : {
          en: `With ${size} rooms waiting, \`take()\` gave back ${en} only ${least} times in ${takes.length}, not about ${due}: \`${run.spell("random.randrange(queue.length)")}\` gives every place the same chance.`,
          zh: `有 ${size} 个房间等着时，\`take()\` 在 ${takes.length} 次里只有 ${least} 次返回${zh}，本该是 ${due} 次左右：用 \`${run.spell("random.randrange(queue.length)")}\`，每个下标的机会才均等。`,
        },
    { cells: [waiting[rarest]] },
  );
}

const addsFirstRoom: Goal = {
  title: { en: "The first room gets into the queue", zh: "第一个房间进了队列" },
  async test({ attempt }) {
    const run = await attempt(GENERATOR_CASES[0]);
    const hasDug = run.squares.some(({ cell: [r, c] }) => r % 2 === 1 && c % 2 === 1);
    if (hasDug || run.status !== "done") return;
    run.fail(
      {
        en: "Not even the first room is painted: `add` must put its room in `queue`, or `dig` finds nothing to take.",
        zh: "连第一个房间都没有涂色：`add` 要把房间放进 `queue`，不然 `dig` 就没有房间可取。",
      },
      { cells: [[1, 1]] },
    );
  },
};

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    addsFirstRoom,
    ...spanningTreeGoals("queue"),
    {
      title: { en: "Every waiting room has the same chance", zh: "每个等着的房间机会均等" },
      async test(tools) {
        for (const { size, times } of TRIALS) await checkFair(tools, size, times);
      },
    },
    variedMazeGoal,
  ],
});
