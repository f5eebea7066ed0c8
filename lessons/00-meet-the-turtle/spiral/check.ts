import {
  defineCheck,
  differenceOf,
  isDraggedFromHome,
  type Run,
  type Stretch,
} from "turtle-maze/check";

const USUAL_GAP = 20;
const OTHER_GAPS = [35, 12];

const withGap = (gap: number) => ({ params: { gap } });

function covers(ink: Stretch[], wanted: Stretch[]): boolean {
  return differenceOf(ink, wanted).onlySecond.length === 0;
}

function mirrored(stretches: Stretch[], level: number): Stretch[] {
  return stretches.map(({ from, to }) => ({
    from: [from[0], 2 * level - from[1]],
    to: [to[0], 2 * level - to[1]],
  }));
}

function checkStart(run: Run, sides: Stretch[]): void {
  const [first] = run.segments;
  if (!first) {
    run.fail({
      en: "Nothing is drawn yet: after `penup()`, the turtle leaves no ink until `pendown()`.<py> And a `range` that counts down needs a negative step, or its loop never runs.</py>",
      zh: "还什么都没画出来：`penup()` 之后，要等到 `pendown()`，海龟才会留下笔迹。<py>另外，`range` 要倒着数，步长得是负数，不然循环一次也不执行。</py>",
    });
  }
  if (covers(run.segments, sides.slice(0, 1))) {
    if (!isDraggedFromHome(run, first) || covers(sides, [first])) return;
    run.fail(
      {
        en: "The turtle drew a line on its way from the middle to the corner: lift the pen with `penup()` for that move.",
        zh: "海龟从正中间走向左上角时画出了一条线：这一步之前要先用 `penup()` 抬笔。",
      },
      { stretches: [first] },
    );
  }
  const below = mirrored(sides.slice(0, 1), 0);
  if (covers(run.segments, below)) {
    run.fail(
      {
        en: "The longest side is at the bottom, but y grows upwards: the top left corner is (-200, 200).",
        zh: "最长的边画到下面去了。y 是向上增大的，所以左上角是 (-200, 200)。",
      },
      { stretches: below },
    );
  }
  run.fail(
    {
      en: "The first side should run from (-200, 200) to (200, 200): go to its left end with the pen up, then draw 400 forward.",
      zh: "第一条边应该从 (-200, 200) 画到 (200, 200)：先抬笔走到它的左端，再落笔前进 400。",
    },
    { stretches: sides.slice(0, 1) },
  );
}

function checkSides(run: Run, sides: Stretch[], gap: number): void {
  const turnedLeft = mirrored(sides.slice(1, 2), 200);
  if (covers(run.segments, turnedLeft)) {
    run.fail(
      {
        en: "The turtle turns left and climbs off the paper: facing east, it must turn right to go down.",
        zh: "海龟向左转，爬到画纸外面去了：它面朝东，要向右转才是往下走。",
      },
      { stretches: turnedLeft },
    );
  }

  if (run.segments.length > 1 && run.segments.every(({ to }) => Math.abs(to[1] - 200) < 1)) {
    run.fail(
      {
        en: "The turtle never turns between sides. `right(90)` belongs in the loop, <ts>between its braces</ts><py>indented as far as `forward`</py>.",
        zh: "海龟画完一条边没有转弯。`right(90)` 要写在循环里，<ts>放在花括号中间</ts><py>缩进和 `forward` 对齐</py>。",
      },
      { stretches: [sides[1]] },
    );
  }

  const { onlyFirst: extra } = differenceOf(run.segments, sides);
  const lost = sides.findIndex((side) => !covers(run.segments, [side]));
  if (lost < 0) {
    if (extra.length === 0) return;
    run.fail(
      {
        en: `The whole spiral is there, but so is the marked ink. With \`gap\` at ${gap} there are ${sides.length} sides: does the turtle draw before the start, or past the end?`,
        zh: `螺旋画全了，可是多出了标出的线。\`gap\` 是 ${gap} 时一共只有 ${sides.length} 条边：海龟是不是在起点之前，或者终点之后还在画？`,
      },
      { stretches: extra },
    );
  }
  if (extra.length === 0) {
    run.fail(
      {
        en: `Side ${lost + 1} is missing or cut short: keep going for as long as the length is above 0.`,
        zh: `第 ${lost + 1} 条边没有画，或者没画完：只要长度还大于 0，就要接着画。`,
      },
      { stretches: [sides[lost]] },
    );
  }

  // A side that is too long covers its own place, and shows only in where the next one starts.
  const before = sides[Math.max(0, lost - 1)];
  const overshoots = covers(run.segments, [beyond(before)]);
  const n = overshoots ? sides.indexOf(before) : lost;
  run.fail(
    {
      en: `Side ${n + 1} should be ${400 - n * gap} long and lie on the marked line. With \`gap\` at ${gap}, each side is ${gap} shorter than the last, after a right turn of 90.`,
      zh: `第 ${n + 1} 条边应该长 ${400 - n * gap}，落在标出的位置。\`gap\` 是 ${gap} 时，每次右转 90 度，下一条边就要短 ${gap}。`,
    },
    { stretches: [sides[n]] },
  );
}

/** A short stretch that carries straight on from the end of a side. */
function beyond({ from, to }: Stretch): Stretch {
  const [dx, dy] = [0, 1].map((axis) => Math.sign(Math.round(to[axis] - from[axis])));
  return { from: to, to: [to[0] + 4 * dx, to[1] + 4 * dy] };
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "It starts cleanly at the top left", zh: "从左上角开始，没有多余的线" },
      async test({ run, reference }) {
        const inputs = withGap(USUAL_GAP);
        checkStart(await run(inputs), (await reference(inputs)).segments);
      },
    },
    {
      title: { en: "It winds all the way in", zh: "一圈圈绕到最里面" },
      async test({ run, reference }) {
        const inputs = withGap(USUAL_GAP);
        checkSides(await run(inputs), (await reference(inputs)).segments, USUAL_GAP);
      },
    },
    {
      title: { en: "It works for other gaps", zh: "换一个 gap 也能画对" },
      async test({ run, reference }) {
        for (const gap of OTHER_GAPS) {
          checkSides(await run(withGap(gap)), (await reference(withGap(gap))).segments, gap);
        }
      },
    },
  ],
});
