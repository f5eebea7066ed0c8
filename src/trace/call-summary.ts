import type { Steps } from "./depth.ts";
import { RETURN, type CallSummary } from "./trace.ts";

/**
 * Functions without a name are not counted, so that a loop and a `forEach` give the same numbers.
 * A recursion among them is still seen.
 */
export function summariseCalls({ steps, sites }: Steps): CallSummary {
  const timesOpen = new Int32Array(sites.length);
  const recursive = new Set<string>();
  const open: number[] = [];
  /** How many of the open calls, from the outermost, are known to have led to a recursion. */
  let known = 0;
  let [count, depth, named] = [0, 0, 0];

  for (let i = 0; i < steps.length; i++) {
    const site = steps[i];
    if (site === RETURN) {
      const ended = open.pop() ?? 0;
      timesOpen[ended]--;
      if (sites[ended]?.call) named--;
      known = Math.min(known, open.length);
    } else if (sites[site].call !== undefined) {
      if (++timesOpen[site] > 1)
        for (; known < open.length; known++) recursive.add(sites[open[known]].call!);
      open.push(site);
      if (!sites[site].call) continue;
      count++;
      depth = Math.max(depth, ++named);
    }
  }
  return { count, depth, recursive: [...recursive] };
}
