import {
  defineCheck,
  formatCell,
  isBelievable,
  spanningTreeGoals,
  tryContainer,
  variedMazeGoal,
  type Take,
  type Text,
  type Tools,
} from "turtle-maze/check";

/** Four rooms are the fewest whose order shows whether each of the two functions tosses a coin. */
const ROUND = "++++----";
const TIMES = 500;

type End = "front" | "back";
const EITHER: End[] = ["front", "back"];

/** Every way that the coins can fall in a round, as the places by age that it then takes. */
function outcomes(addAt: End[], takeAt: End[], round = ROUND, queue: number[] = []): string[] {
  if (round === "") return [""];
  const rest = (next: number[]): string[] => outcomes(addAt, takeAt, round.slice(1), next);
  if (round[0] === "+") {
    const room = ROUND.length - round.length;
    return addAt.flatMap((end) => rest(end === "front" ? [room, ...queue] : [...queue, room]));
  }
  return takeAt.flatMap((end) => {
    const room = end === "front" ? queue[0] : queue[queue.length - 1];
    const place = queue.filter((other) => other < room).length;
    return rest(queue.filter((other) => other !== room)).map((places) => place + places);
  });
}

const outcomeOf = (takes: Take[]): string => takes.map(({ place }) => place).join("");
const orderOf = (takes: Take[]): string =>
  takes.map(({ waiting, place }) => formatCell(waiting[place])).join(" ");
const countOf = (list: string[], item: string): number =>
  list.filter((each) => each === item).length;

async function checkEnds(tools: Tools): Promise<void> {
  const { run, rounds } = await tryContainer(tools, ROUND, TIMES);
  const possible = outcomes(EITHER, EITHER);
  const odd = rounds.find((takes) => !possible.includes(outcomeOf(takes)));
  if (!odd) return;
  const cells = odd[0].waiting;
  const [added, taken] = [cells.map(formatCell).join(" "), orderOf(odd)];
  run.fail(
    {
      en: `Rooms added as ${added} came out as ${taken}, so one went into or came from the middle: use only the two ends.`,
      zh: `按 ${added} 加入的房间，取出的顺序是 ${taken}，说明有房间是从中间进出的：只能用两端。`,
    },
    { cells },
  );
}

async function checkCoins(tools: Tools): Promise<void> {
  const { run, rounds } = await tryContainer(tools, ROUND, TIMES);
  const fail = (words: Text): never => run.fail(words, { cells: rounds[0][0].waiting });
  const [got, fair] = [rounds.map(outcomeOf), outcomes(EITHER, EITHER)];
  const chanceOf = (outcome: string): number => countOf(fair, outcome) / fair.length;
  const unfair = fair.filter((each) => !isBelievable(countOf(got, each), TIMES, chanceOf(each)));
  if (unfair.length === 0) return;

  const fits = (possible: string[]): boolean => got.every((each) => possible.includes(each));
  if (new Set(got).size === 1) {
    fail({
      en: `In ${TIMES} tries, four rooms always came out in the same order: toss a new coin in every call of \`add\` and of \`take\`.`,
      zh: `试了 ${TIMES} 次，四个房间出来的顺序总是一样：每次调用 \`add\` 和 \`take\`，都要重新抛硬币。`,
    });
  }
  if (fits(outcomes(["back"], EITHER))) {
    fail({
      en: `\`take\` gives back only the oldest room or the newest, so \`add\` always uses the same end: let a coin choose between \`${run.spell("unshift")}\` and \`${run.spell("push")}\`.`,
      zh: `\`take\` 返回的不是最早的房间就是最新的，说明 \`add\` 总是放在同一端：要抛硬币，在 \`${run.spell("unshift")}\` 和 \`${run.spell("push")}\` 之间选一个。`,
    });
  }
  if (fits(outcomes(EITHER, ["back"]))) {
    fail({
      en: `The rooms come out straight along the queue, so \`take\` always uses the same end: let a coin choose between \`${run.spell("shift")}\` and \`pop\`.`,
      zh: `房间总是顺着队列一个挨一个地出来，说明 \`take\` 总是从同一端取：要抛硬币，在 \`${run.spell("shift")}\` 和 \`pop\` 之间选一个。`,
    });
  }
  const excess = (each: string): number => countOf(got, each) - TIMES * chanceOf(each);
  const [commonest] = fair.toSorted((a, b) => excess(b) - excess(a));
  const order = orderOf(rounds[got.indexOf(commonest)]);
  const [count, due] = [countOf(got, commonest), Math.round(TIMES * chanceOf(commonest))];
  fail({
    en: `The order ${order} came up ${count} times in ${TIMES}, not about ${due}, so a coin is not fair: toss each with \`random.random() < 0.5\`.`,
    zh: `${order} 这个顺序在 ${TIMES} 次里出现了 ${count} 次，本该是 ${due} 次左右，说明硬币不公平：每次都用 \`random.random() < 0.5\` 来抛。`,
  });
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    ...spanningTreeGoals("queue"),
    {
      title: { en: "Each room comes out once, at an end", zh: "每个房间只从两端取出一次" },
      test: checkEnds,
    },
    {
      title: { en: "Adding and taking each toss a fair coin", zh: "放入和取出都抛公平的硬币" },
      test: checkCoins,
    },
    variedMazeGoal,
  ],
});
