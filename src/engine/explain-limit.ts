import { message, type MessageKey } from "../messages/message.ts";
import { framesAt } from "../trace/calls.ts";
import { depthChanges, type Steps } from "../trace/depth.ts";
import { LIMITS } from "../trace/limits.ts";
import { RETURN, type Problem, type Site, type Trace } from "../trace/trace.ts";
import type { HaltReason } from "./meter.ts";

export type Limit = Exclude<HaltReason, "input" | "watch">;

const MESSAGES: Record<Exclude<Limit, "depth">, [MessageKey, number]> = {
  steps: ["limit.steps", LIMITS.steps],
  recording: ["limit.steps", LIMITS.recordedSteps],
  memory: ["limit.memory", 0],
  stack: ["limit.stack", 0],
  clock: ["limit.clock", LIMITS.unattendedSeconds],
  marks: ["limit.marks", LIMITS.marks],
  printing: ["limit.printing", LIMITS.printedLines],
  controls: ["limit.controls", LIMITS.controls],
};

/** If the native stack overflows with fewer calls open, a recursion is not the cause. */
const SHALLOW = 50;

/** Names the limit, and the line that is most likely to blame. */
export function explainLimit(limit: Limit, run: Steps): Problem {
  if (limit === "depth") return explainRecursion(run);
  if (limit === "stack" && framesAt(run, run.steps.length).length > SHALLOW) {
    return explainRecursion(run);
  }
  if ((limit === "printing" || limit === "marks") && isRunaway(run)) {
    return explainRecursion(run, `limit.${limit}InRecursion`, MESSAGES[limit][1]);
  }
  const isOutOfSteps = limit === "steps" || limit === "recording";
  const loop = isOutOfSteps || limit === "clock" ? findRunningLoop(run) : undefined;
  const [key, amount] = MESSAGES[limit];
  const place = loop ?? run.sites[run.steps.findLast((step) => step !== RETURN) ?? 0];
  return {
    message: message(isOutOfSteps && !loop ? "limit.work" : key, {
      limit: amount,
      line: place?.line ?? 1,
    }),
    place,
  };
}

/** The advice on an endless recursion asks about marking cells, which needs a board. */
export function dropMazeAdvice({ board, problem, readings }: Trace): void {
  if (board) return;
  const ofProbes = readings.flatMap((reading) => ("problem" in reading ? reading.problem : []));
  for (const each of [problem, ...ofProbes])
    if (each?.message.key === "limit.depth") each.message.key = "limit.depthWithoutBoard";
}

/** Whether a deep recursion has only ever gone deeper: no call of that function has ended. */
function isRunaway(run: Steps): boolean {
  const { steps } = run;
  const frames = framesAt(run, steps.length);
  if (frames.length <= SHALLOW) return false;
  const site = steps[frames[frames.length >> 1].start];
  const open = frames.filter(({ start }) => steps[start] === site).length;
  return steps.reduce((calls, step) => calls + Number(step === site), 0) === open;
}

/** Blames the call that stands most often in the stack. */
function explainRecursion(
  run: Steps,
  key: MessageKey = "limit.depth",
  limit: number = LIMITS.depth,
): Problem {
  const { sites, steps } = run;
  const frames = framesAt(run, steps.length);
  const counts = new Uint32Array(sites.length);
  let worst = frames[frames.length - 1];
  for (const frame of frames.slice(1)) {
    if (++counts[steps[frame.latest]] > counts[steps[worst.latest]]) worst = frame;
  }
  const place = sites[steps[worst.latest]];
  const name = sites[steps[worst.start]]?.call || "(…) => …";
  return {
    message: message(key, { name, line: place.line, limit }),
    place,
  };
}

/** The outermost loop that was still going round in the last tenth of the run. */
function findRunningLoop(run: Steps): Site | undefined {
  const { sites, steps } = run;
  const changes = depthChanges(run);
  let best: Site | undefined;
  let bestDepth = Infinity;
  let depth = 0;
  for (let i = Math.floor(steps.length * 0.9); i < steps.length; i++) {
    depth += changes[steps[i]];
    if (depth > bestDepth || steps[i] === RETURN) continue;
    const site = sites[steps[i]];
    if (site.loop && (depth < bestDepth || isOuterLoop(site, best!))) {
      [best, bestDepth] = [site, depth];
    }
  }
  return best;
}

/** Of two nested loops the outer one ends last, even if its site is only a `do` loop's test. */
function isOuterLoop(loop: Site, other: Site): boolean {
  return loop.to === other.to ? loop.from < other.from : loop.to > other.to;
}
