import { depthIndexOf } from "./depth.ts";
import { RETURN, type Trace } from "./trace.ts";

/** Makes a function that says how often each line has run by a step. Nearby steps are quick. */
export function createLineCounter({ steps, sites }: Trace): (step: number) => Map<number, number> {
  const bySite = new Uint32Array(RETURN + 1);
  let counted = 0;
  return (step) => {
    const wanted = Math.min(step + 1, steps.length);
    let i = counted;
    for (; i < wanted; i++) bySite[steps[i]]++;
    for (; i > wanted; i--) bySite[steps[i - 1]]--;
    counted = wanted;

    // A line such as `if (a) b();` has two sites, and counts as its busier one.
    const byLine = new Map<number, number>();
    sites.forEach(({ line }, site) => {
      if (bySite[site] > (byLine.get(line) ?? 0)) byLine.set(line, bySite[site]);
    });
    return byLine;
  };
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
