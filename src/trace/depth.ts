import { RETURN, type Trace } from "./trace.ts";

export type Steps = Pick<Trace, "steps" | "sites">;

export const BLOCK_LENGTH = 512;
/** About ten milliseconds of work. */
const BLOCKS_BETWEEN_PAUSES = 4096;

/** The depth of calls over a run, summed up by block so that a search can skip most of it. */
export interface DepthIndex {
  changes: Int8Array;
  /** For each block: the depth before it, and the extremes from then to its end. */
  before: Int32Array;
  lowest: Int32Array;
  highest: Int32Array;
  /** The sites of the functions that were ever open twice at once. */
  recursive: Set<number>;
  /** For each possible step, how often the whole run takes it. */
  totals: Uint32Array;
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
  if (!indexes.has(run.steps)) Array.from(buildIndex(run));
  return indexes.get(run.steps)!;
}

/** Does the work of `depthIndexOf` beforehand. It yields now and then, so that the page stays responsive. */
export function* buildIndex(run: Steps): Generator<void> {
  const blocks = Math.ceil(run.steps.length / BLOCK_LENGTH);
  const [before, lowest, highest] = [0, 1, 2].map(() => new Int32Array(blocks));
  const [changes, totals] = [depthChanges(run), new Uint32Array(RETURN + 1)];
  const index = { changes, before, lowest, highest, recursive: new Set<number>(), totals };
  const open: number[] = [];
  const timesOpen = new Int32Array(RETURN);
  for (let block = 0; block < blocks; block++) {
    if (block > 0 && block % BLOCKS_BETWEEN_PAUSES === 0) yield;
    indexBlock(run.steps, block, index, open, timesOpen);
  }
  indexes.set(run.steps, index);
}

/** `open` holds the sites of the open calls, and `timesOpen` counts them by site. */
function indexBlock(
  steps: Uint16Array,
  block: number,
  { changes, before, lowest, highest, recursive, totals }: DepthIndex,
  open: number[],
  timesOpen: Int32Array,
): void {
  before[block] = lowest[block] = highest[block] = open.length;
  const end = Math.min(steps.length, (block + 1) * BLOCK_LENGTH);
  for (let i = block * BLOCK_LENGTH; i < end; i++) {
    const site = steps[i];
    totals[site]++;
    if (changes[site] > 0) {
      if (++timesOpen[site] === 2) recursive.add(site);
      if (open.push(site) > highest[block]) highest[block]++;
    } else if (site === RETURN) {
      timesOpen[open.pop() ?? 0]--;
      if (open.length < lowest[block]) lowest[block]--;
    }
  }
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
  const byBlock = highest.length >= parts;
  const samples = byBlock ? highest.length : steps.length;
  const profile = Array<number>(Math.min(parts, samples)).fill(0);
  for (let part = 0, i = 0, depth = 0; part < profile.length; part++) {
    for (const end = ((part + 1) * samples) / profile.length; i < end; i++) {
      depth = byBlock ? highest[i] : depth + changes[steps[i]];
      if (depth > profile[part]) profile[part] = depth;
    }
  }
  return profile;
}
