import { depthIndexOf } from "./depth.ts";
import { RETURN, type Site, type Trace } from "./trace.ts";

/** Makes a function that says how often each line has run by a step. Nearby steps are quick. */
export function createLineCounter(trace: Trace): (step: number) => Map<number, number> {
  const { steps, sites } = trace;
  const bySite = depthIndexOf(trace).totals.slice();
  const leading = leadingSites(sites);
  let counted = steps.length;
  return (step) => {
    const wanted = Math.min(step + 1, steps.length);
    let i = counted;
    for (; i < wanted; i++) bySite[steps[i]]++;
    for (; i > wanted; i--) bySite[steps[i - 1]]--;
    counted = wanted;

    const counts = [...leading].map(([line, site]) => [line, bySite[site]] as const);
    return new Map(counts.filter(([, count]) => count > 0));
  };
}

/** The site that speaks for each line: its loop or named function if it has one, else its first. */
function leadingSites(sites: Site[]): Map<number, number> {
  const rank = ({ loop, call }: Site): number => (loop || call ? 0 : 1);
  const order = [...sites.keys()].sort(
    (a, b) => rank(sites[b]) - rank(sites[a]) || sites[b].column - sites[a].column,
  );
  return new Map(order.map((site) => [sites[site].line, site]));
}

/**
 * Where a breakpoint on a line can stop: there, if the line has a step. One that only closes a
 * block or statement stops where that begins, and any other at the next step, or the last.
 */
export function findStoppingLine(
  sites: Site[],
  line: { number: number; from: number; to: number },
): number {
  if (sites.some((site) => site.line === line.number)) return line.number;
  const inOrder = sites.toSorted((a, b) => a.from - b.from);
  const closed = inOrder.find(({ to }) => to > line.from && to <= line.to);
  const site = closed ?? inOrder.find(({ from }) => from > line.to) ?? inOrder.at(-1);
  return site?.line ?? line.number;
}

/** For each mark, 1 if the line made it: by itself, by a call, or as the first line of a function. */
export function marksOfLine(trace: Trace, line: number): Uint8Array {
  const { steps, sites, marks } = trace;
  const { changes } = depthIndexOf(trace);
  const isOnLine = Uint8Array.from(sites, (site) => Number(site.line === line));
  const made = new Uint8Array(marks.kind.length);

  /** The outermost open call that is at the line, and whether the line is its header. */
  let depthOnLine = Infinity;
  let isHeader = false;
  let depth = 0;
  for (let step = 0, mark = 0; step < steps.length && mark < made.length; step++) {
    const site = steps[step];
    depth += changes[site];
    const hasMovedOn = depth === depthOnLine && site !== RETURN && !isHeader;
    if (depth < depthOnLine || hasMovedOn) {
      depthOnLine = site !== RETURN && isOnLine[site] ? depth : Infinity;
      isHeader = changes[site] > 0;
    }
    while (marks.step[mark] === step) made[mark++] = Number(depthOnLine < Infinity);
  }
  return made;
}
