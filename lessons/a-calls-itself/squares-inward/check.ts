import {
  defineCheck,
  differenceOf,
  isEndless,
  type Run,
  type Stretch,
  type Text,
  type Tools,
} from "turtle-maze/check";
import { recursionGoal } from "../recursion-check.ts";

type Order = keyof typeof ORDERS;
type Nest = { biggest: number; gap: number };

const USUAL: Nest = { biggest: 400, gap: 50 };
/** Four, twelve and thirty-six squares. None of these has sizes that land on 0. */
const GROWING: Nest[] = [
  { biggest: 230, gap: 70 },
  { biggest: 340, gap: 30 },
  { biggest: 496, gap: 14 },
];
const JUST_ONE: Nest = { biggest: 60, gap: 80 };

const ORDERS = {
  inward: {
    title: { en: "They are drawn from the outside in", zh: "是从外往里画的" },
    en: "A line under the call waits until that call has ended, so draw before the call.",
    zh: "调用下面的代码，要等那次调用结束才执行，所以要先画，再调用。",
  },
  outward: {
    title: { en: "They are drawn from the inside out", zh: "是从里往外画的" },
    en: "A line under the call does run, on the way back, once the smaller squares are done.",
    zh: "调用下面的代码是会执行的：等更小的正方形都画完，它就在回来的路上执行。",
  },
};

/** The beliefs that give a picture of their own, in the usual case. */
const SLIPS: (Text & { sizes: number[] })[] = [
  {
    sizes: [400],
    en: "Only one square is drawn. Each call of `squares` should draw its own square, and call `squares` for the smaller ones.",
    zh: "只画出了一个正方形。每次调用 `squares`，都要画出它自己的正方形，还要调用 `squares` 去画更小的。",
  },
  {
    sizes: [400, 350],
    en: "Only two squares are drawn. `square` draws just one. To draw all the rest, call `squares`, with an s.",
    zh: "只画出了两个正方形。`square` 只画一个；要画剩下的全部，得调用带 s 的 `squares`。",
  },
  {
    sizes: sizesOf(USUAL).map((size) => size + USUAL.gap),
    en: "Every square is one `gap` too big. Each call has its own `size`, and the smaller call does not change it, so there is nothing to add back.",
    zh: "每个正方形都大了一个 `gap`。每次调用都有自己的 `size`，更小的调用不会改变它，所以不用再加回去。",
  },
  {
    sizes: sizesOf(USUAL).slice(1),
    en: "The biggest square is missing. Leave this call's `size` as it is, and draw that. Only the next call gets `size - gap`.",
    zh: "最大的正方形没画出来。不要改本次调用的 `size`，就按它来画；`size - gap` 只是传给下一次调用的。",
  },
];

function sizesOf({ biggest, gap }: Nest): number[] {
  return Array.from({ length: Math.ceil(biggest / gap) }, (_, n) => biggest - n * gap);
}

function sidesOf(size: number): Stretch[] {
  const ends = [-size / 2, size / 2];
  return ends.flatMap((at): Stretch[] => [
    { from: [ends[0], at], to: [ends[1], at] },
    { from: [at, ends[0]], to: [at, ends[1]] },
  ]);
}

function compare(run: Run, sizes: number[]) {
  const { onlyFirst: extra, onlySecond } = differenceOf(run.segments, sizes.flatMap(sidesOf));
  return { extra, hasAll: onlySecond.length === 0, isSame: extra.length + onlySecond.length === 0 };
}

function failIn(run: Run, { biggest, gap }: Nest, stretches: Stretch[], { en, zh }: Text): never {
  const words = {
    en: `With \`biggest\` at ${biggest} and \`gap\` at ${gap}, ${en}`,
    zh: `\`biggest\` 是 ${biggest}、\`gap\` 是 ${gap} 时，${zh}`,
  };
  return run.fail(words, { stretches });
}

function explainUsual(run: Run): void {
  if (isEndless(run))
    run.fail({
      en: "The calls never stop. Is there a base case that ends the call with `return`? Does each call hand on a size that is smaller than its own `size`?",
      zh: "调用停不下来。有没有终止条件，用 `return` 结束调用？每次传下去的边长，比本次调用自己的 `size` 小吗？",
    });
  const isBlank = run.checkFinished().segments.length === 0;
  if (isBlank && run.usesRecursion())
    run.fail({
      en: "The calls are made, but nothing is drawn. Is `square(size)` missing, or under a `return`? A `return` ends the call at once. This function only draws, so its call needs no `return` in front.",
      zh: "调用都发生了，却什么也没画。是漏了 `square(size)`，还是把它写在了 `return` 下面？`return` 会立刻结束这次调用。这个函数只画图，调用前面不需要 `return`。",
    });
  if (isBlank)
    run.fail({
      en: "Nothing is drawn yet. Only a `size` of 0 or less should `return` at once: every other call draws one square, with `square(size)`.<py> That line must not be indented as far as the `return`.</py>",
      zh: "还什么都没画出来。只有 `size` 小于或等于 0 才直接 `return`；其余每次调用，都要用 `square(size)` 画一个正方形。<py>这一行不能缩进得和 `return` 一样深。</py>",
    });
  for (const { sizes, ...words } of SLIPS) if (compare(run, sizes).isSame) run.fail(words);
}

async function checkPicture({ attempt }: Tools, nest: Nest): Promise<Run> {
  const run = await attempt({ params: nest });
  if (nest === USUAL) explainUsual(run);
  if (isEndless(run))
    failIn(run, nest, [], {
      en: "the sizes jump over 0 and the calls never stop. A base case works only if the calls reach it: test for 0 or less.",
      zh: "边长跳过了 0，调用停不下来。调用走得到，终止条件才管用：要判断“小于或等于 0”。",
    });
  const sizes = sizesOf(nest);
  const { extra, isSame } = compare(run.checkFinished(), sizes);
  if (isSame) return run;

  const below = sizes.at(-1)! - nest.gap;
  if (compare(run, [...sizes, -below]).isSame)
    failIn(run, nest, extra, {
      en: `an extra square is drawn when \`size\` is ${below}, which is below 0. Test for the base case before you draw.`,
      zh: `\`size\` 到了 ${below}，已经小于 0，却还多画了一个正方形。要先判断终止条件，再画。`,
    });
  const at = sizes.findIndex((size) => !compare(run, [size]).hasAll);
  if (at >= 0 && compare(run, sizes.slice(0, at)).isSame)
    failIn(run, nest, sidesOf(sizes[at]), {
      en: `it stops too soon: the square of size ${sizes[at]} is missing. The base case should stop only a size of 0 or less.`,
      zh: `停得太早了：边长 ${sizes[at]} 的正方形没有画。终止条件只应该拦住小于或等于 0 的边长。`,
    });
  return failIn(run, nest, at < 0 ? extra : sidesOf(sizes[at]), {
    en: `${at < 0 ? "the marked ink should not be there" : `the square of size ${sizes[at]} is missing`}. Each call draws its own \`size\`, and hands on \`size - gap\`.`,
    zh: `${at < 0 ? "不该有标出的线" : `边长 ${sizes[at]} 的正方形没有画`}。每次调用按自己的 \`size\` 来画，再把 \`size - gap\` 传下去。`,
  });
}

async function checkOrder(tools: Tools, nest: Nest, order: Order): Promise<void> {
  const run = await checkPicture(tools, nest);
  const sizes = order === "inward" ? sizesOf(nest) : sizesOf(nest).toReversed();
  // The middle of a stroke is half its square's size from the centre, along x or along y.
  const drawn = run.segments
    .map(({ from, to }) => Math.max(Math.abs(from[0] + to[0]), Math.abs(from[1] + to[1])))
    .map((size) => sizes.find((each) => Math.abs(each - size) < nest.gap / 2)!)
    .filter((size, i, all) => size !== all[i - 1]);

  const again = drawn.find((size, i) => drawn.indexOf(size) < i);
  if (again)
    failIn(run, nest, sidesOf(again), {
      en: `the square of size ${again} is drawn more than once. Each call should draw just one square, once, with no loop.`,
      zh: `边长 ${again} 的正方形画了不止一次。每次调用只画一个正方形，只画一遍，不要用循环。`,
    });
  const at = drawn.findIndex((size, i) => size !== sizes[i]);
  if (at < 0) return;
  const words = {
    en: `The picture is right, but size ${drawn[at]} is drawn before size ${sizes[at]}. ${ORDERS[order].en}`,
    zh: `图是对的，可是边长 ${drawn[at]} 的画在了边长 ${sizes[at]} 的前面。${ORDERS[order].zh}`,
  };
  run.fail(words, { stretches: sidesOf(drawn[at]) });
}

/** Both exercises want the same picture, and differ only in its order. */
export function squaresCheck(order: Order) {
  return defineCheck({
    manyRightDrawings: false,
    goals: [
      {
        title: { en: "All the squares are there", zh: "正方形都画出来了" },
        test: async (tools) => void (await checkPicture(tools, USUAL)),
      },
      { title: ORDERS[order].title, test: (tools) => checkOrder(tools, USUAL, order) },
      {
        title: { en: "It works for other sizes and gaps", zh: "换一个大小和 gap 也能画对" },
        async test(tools) {
          for (const nest of [...GROWING, JUST_ONE]) await checkOrder(tools, nest, order);
        },
      },
      recursionGoal({
        title: { en: "Recursion does the drawing", zh: "是靠递归画出来的" },
        growing: GROWING.map((params) => ({ params })),
        tooLong: { params: { biggest: 120_000, gap: 10 } },
        loopWorks: {
          en: "That works, but a loop draws the squares, and the recursion only stands beside it. Let each call draw one square, and hand on the rest.",
          zh: "结果是对的，不过正方形是循环画的，递归只是摆在旁边。让每次调用只画一个正方形，剩下的交给下一次调用。",
        },
      }),
    ],
  });
}

export default squaresCheck("inward");
