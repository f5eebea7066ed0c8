// The shape of a run's calls, read from its steps. Their arguments and results are in a `CallLog`.
import { countWhile } from "./bisect.ts";
import { findEntry, Outcome, type CallLog } from "./call-log.ts";
import { depthIndexOf, type Steps } from "./depth.ts";
import { RETURN } from "./trace.ts";

/** The parent of a call that the sketch's top level made. */
export const TOP = -1;
/** The end of a call that the run stopped in. */
export const NEVER = 2 ** 31 - 1;

/**
 * Calls are numbered in the order that they began, and call `i` is entry `i` of each column. So the
 * descendants of a call are those from the next one up to its `after`.
 */
export interface CallTree {
  /** The steps that begin and end it. */
  start: Int32Array;
  end: Int32Array;
  /** The step of the statement that made it, or -1. */
  caller: Int32Array;
  parent: Int32Array;
  after: Int32Array;
  /** From 0. */
  depth: Int32Array;
  /** 1 if, before it ended, some function that was open in it or above it was called again. */
  recursed: Uint8Array;
  /** By site: 1 if any call of that function recursed. */
  isRecursive: Uint8Array;
}

/** "recursive" leaves out the helpers, unless that would leave nothing. */
export type Shown = "all" | "recursive";

const trees = new WeakMap<Uint16Array, Partial<Record<Shown, CallTree>>>();

export function callTreeOf(run: Steps, shown: Shown): CallTree {
  if (!trees.has(run.steps)) trees.set(run.steps, {});
  return (trees.get(run.steps)![shown] ??= shown === "all" ? buildTree(run) : withoutHelpers(run));
}

function withoutHelpers(run: Steps): CallTree {
  const whole = callTreeOf(run, "all");
  const { totals } = depthIndexOf(run);
  const called = [...run.sites.keys()].filter((i) => run.sites[i].call !== undefined && totals[i]);
  const recursive = called.filter((site) => whole.isRecursive[site]);
  // A callback between two calls of a function would double the depth of its tree.
  const named = recursive.filter((site) => run.sites[site].call);
  const kept = named.length > 0 ? named : recursive;
  return kept.length === 0 || kept.length === called.length ? whole : buildTree(run, new Set(kept));
}

function buildTree(run: Steps, kept?: Set<number>): CallTree {
  const { steps, sites } = run;
  const { changes, totals } = depthIndexOf(run);
  const isKept = Uint8Array.from(sites, (_, i) => Number(changes[i] > 0 && (kept?.has(i) ?? true)));
  const count = isKept.reduce((sum, is, site) => sum + is * totals[site], 0);
  const [start, end, caller, parent, after, depth] = [0, 1, 2, 3, 4, 5].map(
    () => new Int32Array(count),
  );
  const [recursed, isRecursive] = [new Uint8Array(count), new Uint8Array(sites.length)];

  /** By site, the depth of its outermost open call. */
  const outermost = new Int32Array(sites.length).fill(NEVER);
  /** For each open call of the tree, the least such depth among the calls made within it. */
  const reach: number[] = [];
  /** For each open call, helpers too: its site, and the statement that was running as it began. */
  const [openSites, openCallers]: number[][] = [[], []];
  let [next, current, statement] = [0, TOP, -1];

  function close(step: number): void {
    const [site, level, least] = [steps[start[current]], depth[current], reach.pop()!];
    if (least <= level) recursed[current] = isRecursive[site] = 1;
    if (level > 0) reach[level - 1] = Math.min(reach[level - 1], least, outermost[site]);
    if (outermost[site] === level) outermost[site] = NEVER;
    end[current] = step;
    after[current] = next;
    current = parent[current];
  }

  for (let step = 0; step < steps.length; step++) {
    const site = steps[step];
    if (site === RETURN) {
      if (openSites.length === 0) continue;
      statement = openCallers.pop()!;
      if (isKept[openSites.pop()!]) close(step);
      continue;
    }
    if (changes[site] > 0) {
      openSites.push(site);
      openCallers.push(statement);
    }
    if (isKept[site]) {
      start[next] = step;
      caller[next] = statement;
      parent[next] = current;
      depth[next] = reach.push(NEVER) - 1;
      outermost[site] = Math.min(outermost[site], depth[next]);
      current = next++;
    }
    statement = step;
  }
  while (current !== TOP) close(NEVER);
  return { start, end, caller, parent, after, depth, recursed, isRecursive };
}

/** How many calls have begun by a step. */
export function countBegun({ start }: CallTree, step: number): number {
  return countWhile(start.length, (call) => start[call] <= step);
}

/** The innermost call that is open at a step, or that the step ends. */
export function findCurrentCall(tree: CallTree, step: number): number {
  let call = countBegun(tree, step) - 1;
  while (call !== TOP && tree.end[call] < step) call = tree.parent[call];
  return call;
}

/** Among the first `count` calls, as are the next two. */
export function findFirstChild(
  { after }: CallTree,
  call: number,
  count: number,
): number | undefined {
  return call + 1 < Math.min(count, after[call] ?? count) ? call + 1 : undefined;
}

export function findNextSibling(tree: CallTree, call: number, count: number): number | undefined {
  const next = tree.after[call];
  return next < count && tree.parent[next] === tree.parent[call] ? next : undefined;
}

export function findPreviousSibling({ parent }: CallTree, call: number): number | undefined {
  let other = call - 1;
  if (other <= parent[call]) return undefined;
  while (parent[other] !== parent[call]) other = parent[other];
  return other;
}

/** What the tree says of its calls once their values are known. */
export interface CallMarks {
  /** 1 for a call of a recursive function that returned without recursing. */
  isBase: Uint8Array;
  /** 1 for a call with the same function and arguments as an earlier one. */
  isRepeat: Uint8Array;
  /** The sites of the functions that ever return something. */
  answering: Set<number>;
}

export function markCalls({ steps }: Steps, tree: CallTree, log?: CallLog): CallMarks {
  const { start, end, recursed, isRecursive } = tree;
  const [isBase, isRepeat] = [new Uint8Array(start.length), new Uint8Array(start.length)];
  const answers = new Uint8Array(isRecursive.length);
  /** By site, which of the log's texts it has been given. */
  const given: Set<number>[] = [];
  let entry = (log && findEntry(log, start[0])) ?? 0;

  for (let call = 0; call < start.length; call++) {
    const site = steps[start[call]];
    isBase[call] = Number(isRecursive[site] && !recursed[call] && end[call] !== NEVER);
    if (!log) continue;
    while (log.starts[entry] < start[call]) entry++;
    const outcome = log.outcomes[entry];
    if (outcome === Outcome.Returned) answers[site] = 1;
    if (outcome === Outcome.Threw || outcome === Outcome.Yielded) isBase[call] = 0;
    if (!log.isWhole[entry]) continue;
    const texts = (given[site] ??= new Set());
    if (texts.has(log.args[entry])) isRepeat[call] = 1;
    else texts.add(log.args[entry]);
  }
  return { isBase, isRepeat, answering: new Set([...answers.keys()].filter((i) => answers[i])) };
}

export interface CallCounts {
  calls: number;
  repeats: number;
  baseCases: number;
  open: number;
}

/** Makes a function that counts the calls up to a step. */
export function createCallCounter(tree: CallTree, marks: CallMarks): (step: number) => CallCounts {
  const [repeats, baseCases] = [marks.isRepeat, marks.isBase].map(runningTotals);
  return (step) => {
    const calls = countBegun(tree, step);
    let [open, openBaseCases] = [0, 0];
    for (let call = findCurrentCall(tree, step); call !== TOP; call = tree.parent[call]) {
      if (tree.end[call] === step) continue;
      open++;
      openBaseCases += marks.isBase[call];
    }
    return { calls, repeats: repeats[calls], baseCases: baseCases[calls] - openBaseCases, open };
  };
}

function runningTotals(flags: Uint8Array): Int32Array {
  const totals = new Int32Array(flags.length + 1);
  for (let i = 0; i < flags.length; i++) totals[i + 1] = totals[i] + flags[i];
  return totals;
}
