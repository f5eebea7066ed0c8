import {
  checkDeepens,
  defineCheck,
  differenceOf,
  isEndless,
  type Run,
  type Stretch,
  type Tools,
} from "turtle-maze/check";

type Point = Stretch["from"];

interface Shape {
  levels: number;
  angle: number;
}

const FOOT: Point = [0, -220];
const TRUNK = 128;
const SHRINK = 0.75;
const TOP = ahead(FOOT, 90, TRUNK);
const GROUND_LENGTH = 200;
const GROUND: Stretch = { from: [100, FOOT[1]], to: [-100, FOOT[1]] };

const ONE_LEVEL: Shape = { levels: 1, angle: 30 };
const TWO_LEVELS: Shape = { levels: 2, angle: 30 };
const USUAL: Shape = { levels: 4, angle: 30 };
const TALL: Shape = { levels: 7, angle: 22 };

function ahead([x, y]: Point, heading: number, distance: number): Point {
  const radians = (heading * Math.PI) / 180;
  return [x + distance * Math.cos(radians), y + distance * Math.sin(radians)];
}

function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function treeOf({ levels, angle }: Shape, from = FOOT, heading = 90, size = TRUNK): Stretch[] {
  if (levels === 0) return [];
  const to = ahead(from, heading, size);
  const smaller = [angle, -angle].flatMap((turn) =>
    treeOf({ levels: levels - 1, angle }, to, heading + turn, size * SHRINK),
  );
  return [{ from, to }, ...smaller];
}

function covers(ink: Stretch[], wanted: Stretch[]): boolean {
  return differenceOf(ink, wanted).onlySecond.length === 0;
}

async function grow({ attempt }: Tools, shape: Shape): Promise<Run> {
  const run = await attempt({ params: { ...shape } });
  if (isEndless(run)) {
    run.fail({
      en: "The calls never stop. `tree` needs its base case, and both calls must come closer to it, with `n - 1`.",
      zh: "调用停不下来。`tree` 要有终止条件，而且两次调用都要用 `n - 1`，才会离它越来越近。",
    });
  }
  return run.checkFinished();
}

/** The ground is drawn last, so it shows where `tree` left the turtle, and facing which way. */
function checkTurtleIsBack(run: Run): void {
  if (covers(run.segments, [GROUND])) return;
  const ground = run.segments.at(-1);
  if (!ground || Math.abs(distanceBetween(ground.from, ground.to) - GROUND_LENGTH) > 1) {
    run.fail(
      {
        en: "The ground is missing. Keep the lines that draw it at the end, and if you lift the pen, lower it again with `pendown()`.",
        zh: "地面不见了。最后画地面的几行要留着；如果抬了笔，要用 `pendown()` 再落笔。",
      },
      { stretches: [GROUND] },
    );
  }

  const { from, to } = ground;
  const spots = { stretches: [ground] };
  const tilt = Math.round((Math.atan2(from[1] - to[1], from[0] - to[0]) * 180) / Math.PI);
  if (tilt !== 0) {
    const [en, zh] = tilt > 0 ? ["left", "左"] : ["right", "右"];
    run.fail(
      {
        en: `\`tree\` leaves the turtle facing ${Math.abs(tilt)} degrees too far to the ${en}, so the ground is crooked. Its left and right turns must cancel out. (Turns on lines after a \`return\` never happen.)`,
        zh: `\`tree\` 结束时，海龟向${zh}多转了 ${Math.abs(tilt)} 度，所以地面歪了。左转和右转要正好抵消。（写在 \`return\` 后面的转弯不会执行。）`,
      },
      spots,
    );
  }

  const turtle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  if (distanceBetween(turtle, TOP) < 1) {
    run.fail(
      {
        en: "When `tree` ends, the turtle is still at the top of the trunk, so the ground is in the air. Finish with `backward(size)`<py>, indented as far as `forward(size)`</py>.",
        zh: "`tree` 结束时，海龟还在树干顶上，所以地面画到了半空。最后要写 `backward(size)`<py>，缩进和 `forward(size)` 对齐</py>。",
      },
      spots,
    );
  }
  if (Math.abs(turtle[0] - FOOT[0]) > 1) {
    run.fail(
      {
        en: "The turtle ends up beside the trunk, not at its foot. Turn first, so that it faces along the trunk, and then walk back just once.",
        zh: "海龟停在了树干旁边，不在树干底部。要先转回树干的方向，再往后退，而且只退一次。",
      },
      spots,
    );
  }
  run.fail(
    {
      en: "The turtle does not end at the foot of the trunk. It must go backward by the same `size` that it went forward.",
      zh: "海龟没有停在树干底部。前进时走了多长的 `size`，就要后退多长。",
    },
    spots,
  );
}

function checkTrunk(run: Run): void {
  const trunk = treeOf(ONE_LEVEL);
  if (!covers(run.segments, trunk)) {
    run.fail(
      {
        en: "With `levels` at 1 there should be a trunk, from (0, -220) straight up for 128. Only a call whose `n` is 0 draws nothing.",
        zh: "`levels` 是 1 时应该有一根树干，从 (0, -220) 笔直向上，长 128。只有 `n` 是 0 的调用才什么都不画。",
      },
      { stretches: trunk },
    );
  }
}

function checkFork(run: Run): void {
  const [, left, right] = treeOf(TWO_LEVELS);
  const { onlyFirst: extra } = differenceOf(run.segments, [GROUND, ...treeOf(TWO_LEVELS)]);
  const startsAlong = (heading: number) =>
    covers(run.segments, [{ from: TOP, to: ahead(TOP, heading, 10) }]);

  if (!covers(run.segments, [right]) && startsAlong(90)) {
    run.fail(
      {
        en: "A branch grows straight up. From the left branch, one `angle` only brings the turtle to the middle: it must turn twice as far.",
        zh: "有一根树枝笔直朝上。从左边的树枝转一个 `angle`，只能回到正中间：要转两倍才够。",
      },
      { stretches: [right] },
    );
  }
  if (covers(run.segments, [left]) && !startsAlong(90 - TWO_LEVELS.angle) && extra.length > 0) {
    run.fail(
      {
        en: "The marked lines are out of place. Each smaller tree must bring the turtle back to the foot of its own trunk, facing as before: end `tree` with `backward(size)`.",
        zh: "标出的线画错了地方。每棵小树画完，都要把海龟带回它自己的树干底部，方向也和原来一样：`tree` 的最后要写 `backward(size)`。",
      },
      { stretches: extra },
    );
  }
  for (const [branch, heading, en, zh] of [
    [left, 90 + TWO_LEVELS.angle, "left", "左"],
    [right, 90 - TWO_LEVELS.angle, "right", "右"],
  ] as const) {
    const spots = { stretches: [branch] };
    if (!startsAlong(heading)) {
      run.fail(
        {
          en: `The branch on the ${en} is missing: face along the marked line, and call \`tree\` there with \`n - 1\`. Each call has its own \`n\`, so the first call does not change the \`n\` for the second.`,
          zh: `${zh}边的树枝没有画：先朝向标出的线，再用 \`n - 1\` 调用 \`tree\`。每次调用都有自己的 \`n\`，所以第一次调用不会改变第二次要用的 \`n\`。`,
        },
        spots,
      );
    }
    const beyond = { from: branch.to, to: ahead(branch.to, heading, 4) };
    if (!covers(run.segments, [branch]) || (extra.length > 0 && covers(extra, [beyond]))) {
      run.fail(
        {
          en: `The branch on the ${en} is the wrong length. Give both calls \`size * 0.75\`.`,
          zh: `${zh}边的树枝长度不对。两次调用都要用 \`size * 0.75\`。`,
        },
        spots,
      );
    }
  }
}

function checkWholeTree(run: Run, shape: Shape): void {
  const { levels, angle } = shape;
  const { onlyFirst: extra, onlySecond: missing } = differenceOf(run.segments, [
    GROUND,
    ...treeOf(shape),
  ]);
  if (extra.length + missing.length === 0) return;

  if (covers(run.segments, treeOf({ levels: levels + 1, angle }))) {
    run.fail(
      {
        en: `The tree has too many levels: it should have ${levels}. A call whose \`n\` is 0 must draw no line.`,
        zh: `树的层数太多了，应该是 ${levels} 层。\`n\` 是 0 的调用不能画线。`,
      },
      { stretches: extra },
    );
  }
  if (missing.length === 0) {
    run.fail(
      {
        en: "The whole tree is there, but so are the marked lines. Each call draws only its own trunk, and goes back along it.",
        zh: "树画全了，可是多出了标出的线。每次调用只画自己的树干，再沿着它退回去。",
      },
      { stretches: extra },
    );
  }
  run.fail(
    {
      en: `With \`levels\` at ${levels} and \`angle\` at ${angle}, the marked branches are missing. Each side must be a whole smaller tree, drawn by a call with \`size * 0.75\` and \`n - 1\`.<py> Remember that \`//\` rounds down.</py>`,
      zh: `\`levels\` 是 ${levels}、\`angle\` 是 ${angle} 时，标出的树枝没有画。两边都要是一整棵小树，用 \`size * 0.75\` 和 \`n - 1\` 调用来画。<py>注意 \`//\` 会向下取整。</py>`,
    },
    { stretches: missing },
  );
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "The turtle is left as it was found", zh: "海龟恢复了原样" },
      async test(tools) {
        const run = await grow(tools, ONE_LEVEL);
        checkTrunk(run);
        checkTurtleIsBack(run);
      },
    },
    {
      title: { en: "The trunk forks in two", zh: "树干分出两根树枝" },
      async test(tools) {
        const run = await grow(tools, TWO_LEVELS);
        checkTurtleIsBack(run);
        checkFork(run);
        checkWholeTree(run, TWO_LEVELS);
        checkWholeTree(await grow(tools, ONE_LEVEL), ONE_LEVEL);
      },
    },
    {
      title: { en: "Other heights and angles work", zh: "换了层数和角度也能画对" },
      async test(tools) {
        checkWholeTree(await grow(tools, USUAL), USUAL);
        const wide = { ...TWO_LEVELS, angle: 50 };
        const run = await grow(tools, wide);
        if (!covers(run.segments, treeOf(wide))) {
          run.fail(
            {
              en: "The tree is right when `angle` is 30, but not when it is 50. Use `angle` in every turn, not a fixed number.",
              zh: "`angle` 是 30 时画对了，是 50 时却不对。每次转弯都要用 `angle`，不要写固定的数。",
            },
            { stretches: treeOf(wide) },
          );
        }
        checkWholeTree(run, wide);
        checkWholeTree(await grow(tools, TALL), TALL);
      },
    },
    {
      title: { en: "It is drawn by recursion", zh: "是用递归画的" },
      async test(tools) {
        const run = (await grow(tools, TALL)).checkRecursion();
        checkDeepens(run, (await grow(tools, USUAL)).calls, run.calls);
      },
    },
  ],
});
