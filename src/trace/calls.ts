import { RETURN, type Trace } from "./trace.ts";

export type Steps = Pick<Trace, "steps" | "sites">;

export interface Frame {
  /** The step that started the call, or -1 for the sketch itself. */
  start: number;
  /** The latest step of the call itself, not of calls that it made. */
  latest: number;
}

/** For each possible step, how it changes the depth of calls: by 1, 0 or -1. */
export function depthChanges({ sites }: Steps): Int8Array {
  const changes = new Int8Array(RETURN + 1);
  sites.forEach((site, i) => (changes[i] = site.call === undefined ? 0 : 1));
  changes[RETURN] = -1;
  return changes;
}

/** The calls that are open at a step, outermost first. The first frame is the sketch itself. */
export function framesAt(trace: Steps, step: number): Frame[] {
  const { steps } = trace;
  const changes = depthChanges(trace);
  const frames: Frame[] = [];
  let latest = -1;
  let finishedCalls = 0;
  for (let i = Math.min(step, steps.length - 1); i >= 0; i--) {
    const change = changes[steps[i]];
    if (change < 0 || finishedCalls > 0) {
      finishedCalls -= change;
      continue;
    }
    if (latest < 0) latest = i;
    if (change > 0) {
      frames.push({ start: i, latest });
      latest = -1;
    }
  }
  frames.push({ start: -1, latest });
  return frames.reverse();
}
