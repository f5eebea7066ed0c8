import { defineCheck, isEndless, type Run, type Stretch, type Tools } from "turtle-maze/check";
import {
  compare,
  failOn,
  hasDrawn,
  lineFrom,
  recursionGoal,
  type Point,
} from "../drawing-check.ts";

const USUAL_LEVELS = 2;
/** The first at which a third of the size is not a whole number. */
const FINE_LEVELS = 4;

const TURN_BEFORE_PIECE = [
  { en: "Before any turn,", zh: "先不转弯，" },
  { en: "Turn left by 60, then", zh: "先左转 60 度，再" },
  { en: "At the tip, turn right by 120, then", zh: "在尖角上要右转 120 度，再" },
  { en: "Turn left by 60 again, then", zh: "又要左转 60 度，再" },
];

const caseOf = (levels: number, sides = 1) => ({ params: { levels, sides } });

/** The lines in the order that the turtle draws them. */
function curveOf(levels: number, sides = 1, bump = 60): Stretch[] {
  let headings = [0, -120, -240].slice(0, sides);
  for (let n = 0; n < levels; n++) headings = headings.flatMap((h) => [h, h + bump, h - bump, h]);
  const lines: Stretch[] = [];
  for (const heading of headings) {
    const from: Point = lines.at(-1)?.to ?? [-216, 125];
    lines.push(lineFrom(from, heading, 432 / 3 ** levels));
  }
  return lines;
}

async function draw({ attempt }: Tools, levels: number, sides = 1): Promise<Run> {
  const run = await attempt(caseOf(levels, sides));
  if (!isEndless(run)) return run.checkFinished();
  if (levels > 0)
    run.fail({
      en: "The calls never stop. The base case must test `n`, and all four calls must come closer to it, with `n - 1`.",
      zh: "调用停不下来。终止条件要判断的是 `n`，而且四次调用都要用 `n - 1`，才会离它越来越近。",
    });
  if (run.segments.length > 0)
    run.fail({
      en: "When `n` is 0, `koch` draws a line, but then goes on to the calls and never stops. Put the line inside an `if`, and end that with `return`.",
      zh: "`n` 是 0 时，`koch` 画了线，却还接着往下调用，停不下来。把画线放进 `if` 里，并在里面用 `return` 结束。",
    });
  return run.fail({
    en: "The calls never stop. `koch` needs a base case: when `n` is 0, draw a straight line and return.",
    zh: "调用停不下来。`koch` 需要终止条件：`n` 是 0 时，画一条直线，然后返回。",
  });
}

function checkStraightLine(run: Run): void {
  if (compare(run, curveOf(0)).isSame) return;
  failOn(run, curveOf(0), {
    en: "With `levels` at 0 there should be one straight line, 432 long. Here the base case draws: it goes `forward(size)` and nothing more.",
    zh: "`levels` 是 0 时应该只有一条长 432 的直线。这道题的终止条件要画线：只做 `forward(size)`，别的都不做。",
  });
}

function checkBump(run: Run): void {
  const pieces = curveOf(1);
  const lost = pieces.findIndex((piece) => !hasDrawn(run, piece));
  if (lost < 0) return;
  if (run.segments.length === 0)
    failOn(run, pieces, {
      en: "With `levels` at 1 nothing is drawn: the four calls are missing, or never reached. Only the base case should `return` early.<py> Its `return` is indented under the `if`, and the calls are not.</py>",
      zh: "`levels` 是 1 时什么都没画：四次调用还没写，或者执行不到。只有终止条件才提前 `return`。<py>这个 `return` 要缩进在 `if` 里面，四次调用则不在里面。</py>",
    });
  if (compare(run, curveOf(0)).isSame)
    failOn(run, pieces, {
      en: "With `levels` at 1 the line is still straight. Draw it straight only when `n` is 0. Otherwise make four calls, with turns between them.",
      zh: "`levels` 是 1 时，线还是直的。只有 `n` 是 0 时才画直线；其他情况要调用四次，中间转弯。",
    });
  if (compare(run, curveOf(1, 1, -60)).isSame)
    failOn(run, pieces, {
      en: "The bump points down, and it should point up. Swap `left` and `right`.",
      zh: "尖角朝下了，应该朝上。把 `left` 和 `right` 对调一下。",
    });
  if (hasDrawn(run, lineFrom(pieces[0].to, 0, 4)))
    failOn(run, [pieces[0]], {
      en: "The turtle goes straight on past the end of piece 1. Each piece is a third as long, `size / 3`, and only the base case goes `forward`. Then turn left by 60.",
      zh: "海龟走过了第 1 段的终点，还在直走。每一段的长度是三分之一，也就是 `size / 3`，而且只有终止条件才 `forward`。画完这一段要左转 60 度。",
    });
  const { en, zh } = TURN_BEFORE_PIECE[lost];
  const stopsEarly = compare(run, pieces.slice(0, lost)).isSame;
  failOn(run, [pieces[lost]], {
    en: `Piece ${lost + 1} of the four should lie on the marked line. ${en} call \`koch\` with \`size / 3\`.${stopsEarly ? " A `return` before a call would skip the pieces after it." : ""}`,
    zh: `四段中的第 ${lost + 1} 段应该落在标出的位置。${zh}用 \`size / 3\` 调用 \`koch\`。${stopsEarly ? "如果在调用前面写了 `return`，后面的几段就都不画了。" : ""}`,
  });
}

function checkBumpsOnBumps(run: Run): void {
  for (const [i, straight] of curveOf(1).entries()) {
    const piece = curveOf(2).slice(4 * i, 4 * i + 4);
    if (hasDrawn(run, ...piece)) continue;
    if (hasDrawn(run, straight))
      failOn(run, piece, {
        en: `Piece ${i + 1} is a straight line, but at level 2 it needs a bump of its own. Draw it with \`koch(size / 3, n - 1)\`, not with \`forward\`.`,
        zh: `第 ${i + 1} 段是直的，可是到了第 2 层，它也该有自己的尖角。要用 \`koch(size / 3, n - 1)\` 来画，不要用 \`forward\`。`,
      });
    failOn(run, piece, {
      en: `At level 2, piece ${i + 1} is not on the marked lines. Each piece is \`koch(size / 3, n - 1)\`, and must end at its far end, facing the way it began: no turn after the fourth call.`,
      zh: `第 2 层的第 ${i + 1} 段没有落在标出的位置。每一段都是 \`koch(size / 3, n - 1)\`，画完要停在另一头，方向和开始时一样：第四次调用之后不要再转弯。`,
    });
  }
}

async function checkCurve(tools: Tools, levels: number, sides = 1): Promise<void> {
  const run = await draw(tools, levels, sides);
  const { extra, missing } = compare(run, curveOf(levels, sides));
  if (missing.length > 0)
    failOn(run, missing, {
      en: `With \`levels\` at ${levels} and \`sides\` at ${sides}, the curve should follow the marked lines. Give every call exactly \`size / 3\` and \`n - 1\`<py> (\`//\` rounds down)</py>, and keep the loop at the end as it was.`,
      zh: `\`levels\` 是 ${levels}、\`sides\` 是 ${sides} 时，曲线应该经过标出的线。每次调用都要正好用 \`size / 3\` 和 \`n - 1\`<py>（\`//\` 会向下取整）</py>，最后的循环也要保持原样。`,
    });
  if (extra.length > 0)
    failOn(run, extra, {
      en: "The curve is there, but so is the marked ink. Only the base case draws, and `koch` does not walk back: the next piece starts where this one ends.",
      zh: "曲线画出来了，可是多出了标出的线。只有终止条件才画线，而且 `koch` 不用退回去：下一段要从这一段的终点接着画。",
    });
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "Level 0 is a straight line", zh: "第 0 层是一条直线" },
      test: async (tools) => checkStraightLine(await draw(tools, 0)),
    },
    {
      title: { en: "Level 1 has one bump", zh: "第 1 层有一个尖角" },
      async test(tools) {
        checkBump(await draw(tools, 1));
        await checkCurve(tools, 1);
      },
    },
    {
      title: { en: "Each piece is a smaller curve", zh: "每一段都是一条更小的曲线" },
      async test(tools) {
        checkBumpsOnBumps(await draw(tools, 2));
        for (const levels of [USUAL_LEVELS, FINE_LEVELS]) await checkCurve(tools, levels);
      },
    },
    {
      title: { en: "Three curves make a snowflake", zh: "三条曲线围成一片雪花" },
      test: (tools) => checkCurve(tools, 3, 3),
    },
    recursionGoal(caseOf(USUAL_LEVELS), caseOf(FINE_LEVELS)),
  ],
});
