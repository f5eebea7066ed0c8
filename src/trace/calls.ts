import { BLOCK_LENGTH, depthAt, depthIndexOf, type Steps } from "./depth.ts";
import { RETURN } from "./trace.ts";

export interface StackFrame {
  /** The step that started the call, or -1 for the sketch itself. */
  start: number;
  /** The latest step of the call itself, not of calls that it made; -1 if it has had none. */
  latest: number;
}

/** The calls that are open at a step, outermost first. The first frame is the sketch itself. */
export function framesAt(run: Steps, step: number): StackFrame[] {
  const { steps } = run;
  const { changes, before, lowest } = depthIndexOf(run);
  const frames: StackFrame[] = [];
  let depth = depthAt(run, step);
  let wanted = depth;
  let latest = -1;

  for (let i = Math.min(step, steps.length - 1); i >= 0 && (wanted > 0 || latest < 0); i--) {
    if ((i + 1) % BLOCK_LENGTH === 0) {
      const block = (i + 1) / BLOCK_LENGTH - 1;
      if (lowest[block] > (latest < 0 ? wanted : wanted - 1)) {
        depth = before[block];
        i -= BLOCK_LENGTH - 1;
        continue;
      }
    }
    const change = changes[steps[i]];
    if (depth === wanted && change >= 0) {
      if (latest < 0) latest = i;
      if (change > 0) {
        frames.push({ start: i, latest });
        latest = -1;
        wanted--;
      }
    }
    depth -= change;
  }
  frames.push({ start: -1, latest });
  return frames.reverse();
}

/** The step that ends the call which began at `start`, if the run got that far. */
export function findReturn(run: Steps, start: number): number | undefined {
  const { steps } = run;
  const { changes, before, lowest } = depthIndexOf(run);
  const own = depthAt(run, start);
  for (let i = start + 1, depth = own; i < steps.length; i++) {
    const block = i / BLOCK_LENGTH;
    if (i % BLOCK_LENGTH === 0 && lowest[block] >= own) {
      depth = before[block + 1];
      i += BLOCK_LENGTH - 1;
    } else if ((depth += changes[steps[i]]) < own) return i;
  }
  return undefined;
}

/** The step that started the call which a RETURN step ends. */
export function findEndedCall(run: Steps, step: number): number | undefined {
  return run.steps[step] === RETURN ? framesAt(run, step - 1).at(-1)?.start : undefined;
}

/** The length of the shortest cycle that a list is made of, if it goes round at least twice. */
export function findPeriod(items: unknown[]): number | undefined {
  for (let period = 1; period <= items.length / 2; period++) {
    if (items.every((item, i) => i < period || item === items[i - period])) return period;
  }
  return undefined;
}
