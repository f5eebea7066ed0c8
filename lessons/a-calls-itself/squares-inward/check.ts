import {
  checkDeepens,
  defineCheck,
  differenceOf,
  isEndless,
  type Run,
  type Stretch,
  type Text,
  type Tools,
} from "turtle-maze/check";

type Order = "inward" | "outward";
type Nest = { biggest: number; gap: number };

const USUAL: Nest = { biggest: 400, gap: 50 };
/** Four, twelve and thirty-six squares. None of these has sizes that land on 0. */
const GROWING: Nest[] = [
  { biggest: 230, gap: 70 },
  { biggest: 340, gap: 30 },
  { biggest: 496, gap: 14 },
];
const OTHERS: Nest[] = [...GROWING, { biggest: 60, gap: 80 }];
/** More sizes than `square` may print, so that the run is stopped in the middle of drawing. */
const TOO_MANY: Nest = { biggest: 120_000, gap: 10 };

function sizesOf({ biggest, gap }: Nest): number[] {
  return Array.from({ length: Math.ceil(biggest / gap) }, (_, n) => biggest - n * gap);
}

function sidesOf(size: number): Stretch[] {
  const half = size / 2;
  const corners: Stretch["from"][] = [
    [-half, half],
    [half, half],
    [half, -half],
    [-half, -half],
  ];
  return corners.map((from, i) => ({ from, to: corners[(i + 1) % 4] }));
}

function hasSquare(run: Run, size: number): boolean {
  return differenceOf(run.segments, sidesOf(size)).onlySecond.length === 0;
}

function isJust(run: Run, sizes: number[]): boolean {
  const { onlyFirst, onlySecond } = differenceOf(run.segments, sizes.flatMap(sidesOf));
  return onlyFirst.length + onlySecond.length === 0;
}

function describe({ biggest, gap }: Nest): Text {
  return {
    en: `With \`biggest\` at ${biggest} and \`gap\` at ${gap}`,
    zh: `\`biggest\` 是 ${biggest}、\`gap\` 是 ${gap} 时`,
  };
}

async function runNest({ attempt }: Tools, nest: Nest): Promise<Run> {
  const run = await attempt({ params: nest });
  if (!isEndless(run)) return run.checkFinished();
  const { en, zh } = describe(nest);
  return run.fail(
    nest === USUAL
      ? {
          en: "The calls never stop. Is there a base case that ends the call with `return`? Does each call hand on a size that is smaller than its own `size`?",
          zh: "调用停不下来。有没有终止条件，用 `return` 结束调用？每次传下去的边长，比本次调用自己的 `size` 小吗？",
        }
      : {
          en: `${en}, the sizes jump over 0 and the calls never stop. A base case works only if the calls reach it: test for 0 or less.`,
          zh: `${zh}，边长跳过了 0，调用停不下来。调用走得到，终止条件才管用：要判断“小于或等于 0”。`,
        },
  );
}

function explainBlank(run: Run): never {
  if (run.usesRecursion()) {
    run.fail({
      en: "The calls are made, but nothing is drawn. Is `square(size)` missing, or under a `return`? A `return` ends the call at once. This function only draws, so its call needs no `return` in front.",
      zh: "调用都发生了，却什么也没画。是漏了 `square(size)`，还是把它写在了 `return` 下面？`return` 会立刻结束这次调用。这个函数只画图，调用前面不需要 `return`。",
    });
  }
  const indented = run.language === "python";
  run.fail({
    en: `Nothing is drawn yet. Only the base case should \`return\` at once: every other call draws one square, with \`square(size)\`.${indented ? " That line must not be indented as far as the `return`." : ""}`,
    zh: `还什么都没画出来。只有到了终止条件才直接 \`return\`；其余每次调用，都要用 \`square(size)\` 画一个正方形。${indented ? "这一行不能缩进得和 `return` 一样深。" : ""}`,
  });
}

/** Names the beliefs that give a picture of their own. */
function explainSizes(run: Run, nest: Nest): void {
  const sizes = sizesOf(nest);
  const { biggest, gap } = nest;
  const shifted = (by: number) => sizes.map((size) => size + by).filter((size) => size > 0);
  if (isJust(run, [biggest])) {
    run.fail({
      en: "Only one square is drawn. Each call of `squares` should draw its own square, and call `squares` for the smaller ones.",
      zh: "只画出了一个正方形。每次调用 `squares`，都要画出它自己的正方形，还要调用 `squares` 去画更小的。",
    });
  }
  if (isJust(run, sizes.slice(0, 2)) && !run.usesRecursion()) {
    run.fail({
      en: "Only two squares are drawn. `square` draws just one. To draw all the rest, call `squares`, with an s.",
      zh: "只画出了两个正方形。`square` 只画一个；要画剩下的全部，得调用带 s 的 `squares`。",
    });
  }
  if (isJust(run, shifted(gap))) {
    run.fail(
      {
        en: "Every square is one `gap` too big. Each call has its own `size`, and the smaller call does not change it, so there is nothing to add back.",
        zh: "每个正方形都大了一个 `gap`。每次调用都有自己的 `size`，更小的调用不会改变它，所以不用再加回去。",
      },
      { stretches: sidesOf(biggest + gap) },
    );
  }
  if (isJust(run, shifted(-gap))) {
    run.fail(
      {
        en: "The biggest square is missing. Leave this call's `size` as it is, and draw that. Only the next call gets `size - gap`.",
        zh: "最大的正方形没画出来。不要改本次调用的 `size`，就按它来画；`size - gap` 只是传给下一次调用的。",
      },
      { stretches: sidesOf(biggest) },
    );
  }
}

function checkPicture(run: Run, nest: Nest): void {
  const sizes = sizesOf(nest);
  if (isJust(run, sizes)) return;
  if (run.segments.length === 0 && nest === USUAL) explainBlank(run);
  if (nest === USUAL) explainSizes(run, nest);

  const { en, zh } = describe(nest);
  const { onlyFirst: extra } = differenceOf(run.segments, sizes.flatMap(sidesOf));
  const lost = sizes.find((size) => !hasSquare(run, size));
  if (lost === undefined) {
    const below = sizes.at(-1)! - nest.gap;
    run.fail(
      below < 0 && hasSquare(run, -below)
        ? {
            en: `${en}, an extra square is drawn when \`size\` is ${below}, which is below 0. Test for the base case before you draw.`,
            zh: `${zh}，\`size\` 到了 ${below}，已经小于 0，却还多画了一个正方形。要先判断终止条件，再画。`,
          }
        : {
            en: `${en}, all the squares are there, but so is the marked ink, which should not be.`,
            zh: `${zh}，正方形都画出来了，可是多出了标出的线。`,
          },
      { stretches: extra },
    );
  }
  const inner = sizes.filter((size) => size <= lost);
  run.fail(
    extra.length === 0 && !inner.some((size) => hasSquare(run, size))
      ? {
          en: `${en}, it stops too soon: the square of size ${lost} is missing. The base case should stop only a size of 0 or less.`,
          zh: `${zh}，停得太早了：边长 ${lost} 的正方形没有画。终止条件只应该拦住小于或等于 0 的边长。`,
        }
      : {
          en: `${en}, the square of size ${lost} is missing. Each call draws its own \`size\`, and hands on \`size - gap\`.`,
          zh: `${zh}，边长 ${lost} 的正方形没有画。每次调用按自己的 \`size\` 来画，再把 \`size - gap\` 传下去。`,
        },
    { stretches: sidesOf(lost) },
  );
}

/** For a right picture: the size of each square in the order of drawing, again if it is returned to. */
function drawnSizes(run: Run, sizes: number[]): number[] {
  const drawn = run.segments.map(({ from, to }) => {
    const size = Math.max(Math.abs(from[0] + to[0]), Math.abs(from[1] + to[1]));
    return sizes.reduce((a, b) => (Math.abs(a - size) <= Math.abs(b - size) ? a : b));
  });
  return drawn.filter((size, i) => size !== drawn[i - 1]);
}

function checkOrder(run: Run, nest: Nest, order: Order): void {
  const sizes = order === "inward" ? sizesOf(nest) : sizesOf(nest).toReversed();
  const drawn = drawnSizes(run, sizes);
  if (String(drawn) === String(sizes)) return;
  const again = drawn.find((size, i) => drawn.indexOf(size) < i);
  if (again) {
    run.fail(
      {
        en: `The square of size ${again} is drawn more than once. Each call should draw just one square, once, with no loop.`,
        zh: `边长 ${again} 的正方形画了不止一次。每次调用只画一个正方形，只画一遍，不要用循环。`,
      },
      { stretches: sidesOf(again) },
    );
  }
  const at = drawn.findIndex((size, i) => size !== sizes[i]);
  const advice =
    order === "inward"
      ? {
          en: "A line under the call waits until that call has ended, so draw before the call.",
          zh: "调用下面的代码，要等那次调用结束才执行，所以要先画，再调用。",
        }
      : {
          en: "A line under the call does run, on the way back, once the smaller squares are done.",
          zh: "调用下面的代码是会执行的：等更小的正方形都画完，它就在回来的路上执行。",
        };
  run.fail(
    {
      en: `The picture is right, but size ${drawn[at]} is drawn before size ${sizes[at]}. ${advice.en}`,
      zh: `图是对的，可是边长 ${drawn[at]} 的画在了边长 ${sizes[at]} 的前面。${advice.zh}`,
    },
    { stretches: sidesOf(drawn[at]) },
  );
}

/** Both exercises want the same picture, and differ only in its order. */
export function squaresCheck(order: Order) {
  return defineCheck({
    manyRightDrawings: false,
    goals: [
      {
        title: { en: "All the squares are there", zh: "正方形都画出来了" },
        test: async (tools) => checkPicture(await runNest(tools, USUAL), USUAL),
      },
      {
        title:
          order === "inward"
            ? { en: "They are drawn from the outside in", zh: "是从外往里画的" }
            : { en: "They are drawn from the inside out", zh: "是从里往外画的" },
        test: async (tools) => checkOrder(await runNest(tools, USUAL), USUAL, order),
      },
      {
        title: { en: "It works for other sizes and gaps", zh: "换一个大小和 gap 也能画对" },
        async test(tools) {
          for (const nest of OTHERS) {
            const run = await runNest(tools, nest);
            checkPicture(run, nest);
            checkOrder(run, nest, order);
          }
        },
      },
      {
        title: { en: "Recursion does the drawing", zh: "是靠递归画出来的" },
        async test(tools) {
          const usual = (await runNest(tools, USUAL)).checkRecursion();
          const calls = [];
          for (const nest of GROWING) calls.push((await runNest(tools, nest)).calls);
          checkDeepens(usual, calls[0], calls[1]);
          checkDeepens(usual, calls[1], calls[2]);

          const stopped = await tools.attempt({ params: TOO_MANY });
          if (stopped.status === "limit" && stopped.openCalls() < 6) {
            usual.fail({
              en: "That works, but a loop draws the squares, and the recursion only stands beside it. Let each call draw one square, and hand on the rest.",
              zh: "结果是对的，不过正方形是循环画的，递归只是摆在旁边。让每次调用只画一个正方形，剩下的交给下一次调用。",
            });
          }
        },
      },
    ],
  });
}

export default squaresCheck("inward");
