import { defineCheck, isEndless, type Run, type Stretch, type Tools } from "turtle-maze/check";
import {
  compare,
  failOn,
  hasDrawn,
  lineFrom,
  recursionGoal,
  type Point,
} from "../drawing-check.ts";

type Shape = { levels: number; angle: number };

const ONE_LEVEL: Shape = { levels: 1, angle: 30 };
const TWO_LEVELS: Shape = { levels: 2, angle: 30 };
const USUAL: Shape = { levels: 4, angle: 30 };
const WIDE: Shape = { levels: 2, angle: 50 };
const TALL: Shape = { levels: 7, angle: 22 };

const FOOT: Point = [0, -220];
const GROUND: Stretch = { from: [100, -220], to: [-100, -220] };
const [TRUNK, LEFT, RIGHT] = treeOf(TWO_LEVELS);

function treeOf({ levels, angle }: Shape, from = FOOT, heading = 90, size = 128): Stretch[] {
  if (levels === 0) return [];
  const trunk = lineFrom(from, heading, size);
  const smaller = (turn: number) =>
    treeOf({ levels: levels - 1, angle }, trunk.to, heading + turn, size * 0.75);
  return [trunk, ...smaller(angle), ...smaller(-angle)];
}

async function grow({ attempt }: Tools, params: Shape): Promise<Run> {
  const run = await attempt({ params });
  if (!isEndless(run)) return run.checkFinished();
  return run.fail({
    en: "The calls never stop. `tree` needs its base case, and both calls must come closer to it, with `n - 1`.",
    zh: "调用停不下来。`tree` 要有终止条件，而且两次调用都要用 `n - 1`，才会离它越来越近。",
  });
}

/** The ground is drawn last, so it shows where `tree` left the turtle, and facing which way. */
function checkTurtleIsBack(run: Run): void {
  if (!hasDrawn(run, TRUNK))
    failOn(run, [TRUNK], {
      en: "There should be a trunk, from (0, -220) straight up for 128. Only a call whose `n` is 0 draws nothing.",
      zh: "应该有一根树干，从 (0, -220) 笔直向上，长 128。只有 `n` 是 0 的调用才什么都不画。",
    });
  if (hasDrawn(run, GROUND)) return;

  const ground = run.segments.at(-1)!;
  const [dx, dy] = [0, 1].map((axis) => ground.from[axis] - ground.to[axis]);
  if (Math.round(Math.hypot(dx, dy)) !== 200)
    failOn(run, [GROUND], {
      en: "The ground is missing. Keep the lines that draw it at the end, and if you lift the pen, lower it again with `pendown()`.",
      zh: "地面不见了。最后画地面的几行要留着；如果抬了笔，要用 `pendown()` 再落笔。",
    });
  const tilt = Math.round((Math.atan2(dy, dx) * 180) / Math.PI);
  if (tilt !== 0)
    failOn(run, [ground], {
      en: `\`tree\` leaves the turtle facing ${Math.abs(tilt)} degrees too far to the ${tilt > 0 ? "left" : "right"}, so the ground is crooked. Its left and right turns must cancel out. (Turns on lines after a \`return\` never happen.)`,
      zh: `\`tree\` 结束时，海龟向${tilt > 0 ? "左" : "右"}多转了 ${Math.abs(tilt)} 度，所以地面歪了。左转和右转要正好抵消。（写在 \`return\` 后面的转弯不会执行。）`,
    });
  const [x, y] = [ground.to[0] + dx / 2, ground.to[1]];
  if (Math.abs(x - FOOT[0]) > 1)
    failOn(run, [ground], {
      en: "The turtle ends up beside the trunk, not at its foot. Turn first, so that it faces along the trunk, and then walk back just once.",
      zh: "海龟停在了树干旁边，不在树干底部。要先转回树干的方向，再往后退，而且只退一次。",
    });
  if (Math.abs(y - TRUNK.to[1]) < 1)
    failOn(run, [ground], {
      en: "When `tree` ends, the turtle is still at the top of the trunk, so the ground is in the air. Finish with `backward(size)`<py>, indented as far as `forward(size)`</py>.",
      zh: "`tree` 结束时，海龟还在树干顶上，所以地面画到了半空。最后要写 `backward(size)`<py>，缩进和 `forward(size)` 对齐</py>。",
    });
  failOn(run, [ground], {
    en: "The turtle does not end at the foot of the trunk. It must go backward by the same `size` that it went forward.",
    zh: "海龟没有停在树干底部。前进时走了多长的 `size`，就要后退多长。",
  });
}

function checkFork(run: Run): void {
  const { extra } = compare(run, [GROUND, TRUNK, LEFT, RIGHT]);
  const hasBranch = (heading: number, length = 10) =>
    hasDrawn(run, lineFrom(TRUNK.to, heading, length));

  if (!hasDrawn(run, RIGHT) && hasBranch(90))
    failOn(run, [RIGHT], {
      en: "A branch grows straight up. From the left branch, one `angle` only brings the turtle to the middle: it must turn twice as far.",
      zh: "有一根树枝笔直朝上。从左边的树枝转一个 `angle`，只能回到正中间：要转两倍才够。",
    });
  if (hasDrawn(run, LEFT) && !hasBranch(60) && extra.length > 0)
    failOn(run, extra, {
      en: "The marked lines are out of place. Each smaller tree must bring the turtle back to the foot of its own trunk, facing as before: end `tree` with `backward(size)`.",
      zh: "标出的线画错了地方。每棵小树画完，都要把海龟带回它自己的树干底部，方向也和原来一样：`tree` 的最后要写 `backward(size)`。",
    });
  for (const [branch, heading, en, zh] of [
    [LEFT, 120, "left", "左"],
    [RIGHT, 60, "right", "右"],
  ] as const) {
    if (!hasBranch(heading))
      failOn(run, [branch], {
        en: `The branch on the ${en} is missing: face along the marked line, and call \`tree\` there with \`n - 1\`. Each call has its own \`n\`, so the first call does not change the \`n\` for the second.`,
        zh: `${zh}边的树枝没有画：先朝向标出的线，再用 \`n - 1\` 调用 \`tree\`。每次调用都有自己的 \`n\`，所以第一次调用不会改变第二次要用的 \`n\`。`,
      });
    if (!hasDrawn(run, branch) || hasDrawn(run, lineFrom(branch.to, heading, 4)))
      failOn(run, [branch], {
        en: `The branch on the ${en} is the wrong length. Give both calls \`size * 0.75\`.`,
        zh: `${zh}边的树枝长度不对。两次调用都要用 \`size * 0.75\`。`,
      });
  }
}

async function checkWholeTree(tools: Tools, shape: Shape): Promise<void> {
  const run = await grow(tools, shape);
  const { extra, missing } = compare(run, [GROUND, ...treeOf(shape)]);
  if (missing.length > 0 && shape === WIDE)
    failOn(run, missing, {
      en: "The tree is right when `angle` is 30, but not when it is 50. Use `angle` in every turn, not a fixed number.",
      zh: "`angle` 是 30 时画对了，是 50 时却不对。每次转弯都要用 `angle`，不要写固定的数。",
    });
  if (missing.length > 0)
    failOn(run, missing, {
      en: `With \`levels\` at ${shape.levels} and \`angle\` at ${shape.angle}, the marked branches are missing. Each side must be a whole smaller tree, drawn by a call with \`size * 0.75\` and \`n - 1\`.<py> Remember that \`//\` rounds down.</py>`,
      zh: `\`levels\` 是 ${shape.levels}、\`angle\` 是 ${shape.angle} 时，标出的树枝没有画。两边都要是一整棵小树，用 \`size * 0.75\` 和 \`n - 1\` 调用来画。<py>注意 \`//\` 会向下取整。</py>`,
    });
  if (extra.length > 0)
    failOn(run, extra, {
      en: `With \`levels\` at ${shape.levels}, the marked lines should not be there. A call whose \`n\` is 0 draws nothing. Any other draws only its own trunk, and leaves both branches to calls of \`tree\`.`,
      zh: `\`levels\` 是 ${shape.levels} 时，不该有标出的线。\`n\` 是 0 的调用什么都不画；别的调用只画自己的树干，两边的树枝都要调用 \`tree\` 来画。`,
    });
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "The turtle is left as it was found", zh: "海龟恢复了原样" },
      test: async (tools) => checkTurtleIsBack(await grow(tools, ONE_LEVEL)),
    },
    {
      title: { en: "The trunk forks in two", zh: "树干分出两根树枝" },
      async test(tools) {
        const run = await grow(tools, TWO_LEVELS);
        checkTurtleIsBack(run);
        checkFork(run);
        for (const shape of [TWO_LEVELS, ONE_LEVEL]) await checkWholeTree(tools, shape);
      },
    },
    {
      title: { en: "Other heights and angles work", zh: "换了层数和角度也能画对" },
      async test(tools) {
        for (const shape of [USUAL, WIDE, TALL]) await checkWholeTree(tools, shape);
      },
    },
    recursionGoal({ params: USUAL }, { params: TALL }),
  ],
});
