import { RETURN, type Trace } from "./trace.ts";

export type Steps = Pick<Trace, "steps" | "sites">;

export const BLOCK_LENGTH = 512;

/** The depth of calls over a run, summed up by block so that a search can skip most of it. */
export interface DepthIndex {
  changes: Int8Array;
  /** For each block: the depth before it, and the extremes from then to its end. */
  before: Int32Array;
  lowest: Int32Array;
  highest: Int32Array;
  /** The sites of the functions that were ever open twice at once. */
  recursive: Set<number>;
}

/** For each possible step, how it changes the depth of calls: by 1, 0 or -1. */
export function depthChanges({ sites }: Steps): Int8Array {
  const changes = new Int8Array(RETURN + 1);
  sites.forEach((site, i) => (changes[i] = site.call === undefined ? 0 : 1));
  changes[RETURN] = -1;
  return changes;
}

const indexes = new WeakMap<Uint16Array, DepthIndex>();

export function depthIndexOf(run: Steps): DepthIndex {
  const index = indexes.get(run.steps) ?? buildIndex(run);
  indexes.set(run.steps, index);
  return index;
}

function buildIndex(run: Steps): DepthIndex {
  const { steps } = run;
  const changes = depthChanges(run);
  const blocks = Math.ceil(steps.length / BLOCK_LENGTH);
  const [before, lowest, highest] = [0, 1, 2].map(() => new Int32Array(blocks));
  const recursive = new Set<number>();
  const open: number[] = [];
  const timesOpen = new Int32Array(RETURN);

  for (let block = 0; block < blocks; block++) {
    before[block] = lowest[block] = highest[block] = open.length;
    const end = Math.min(steps.length, (block + 1) * BLOCK_LENGTH);
    for (let i = block * BLOCK_LENGTH; i < end; i++) {
      const site = steps[i];
      if (changes[site] > 0) {
        if (++timesOpen[site] === 2) recursive.add(site);
        highest[block] = Math.max(highest[block], open.push(site));
      } else if (site === RETURN) {
        timesOpen[open.pop() ?? 0]--;
        lowest[block] = Math.min(lowest[block], open.length);
      }
    }
  }
  return { changes, before, lowest, highest, recursive };
}

/** How many calls are open once a step has been taken. */
export function depthAt(run: Steps, step: number): number {
  const { changes, before } = depthIndexOf(run);
  const last = Math.min(step, run.steps.length - 1);
  if (last < 0) return 0;
  const block = Math.floor(last / BLOCK_LENGTH);
  let depth = before[block];
  for (let i = block * BLOCK_LENGTH; i <= last; i++) depth += changes[run.steps[i]];
  return depth;
}

/** The greatest depth in each of up to `parts` equal parts of the run. */
export function depthProfile(run: Steps, parts: number): number[] {
  const { steps } = run;
  const { changes, highest } = depthIndexOf(run);
  let depth = 0;
  const samples =
    highest.length >= parts ? highest : Int32Array.from(steps, (site) => (depth += changes[site]));
  const profile = Array<number>(Math.min(parts, samples.length)).fill(0);
  samples.forEach((sample, i) => {
    const part = Math.floor((i * profile.length) / samples.length);
    profile[part] = Math.max(profile[part], sample);
  });
  return profile;
}
