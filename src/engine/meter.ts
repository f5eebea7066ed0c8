// Records steps and enforces the limits on them. A realm holds one run at a time, so the state
// lives in module variables, which is what keeps `step` fast.
import { LIMITS } from "../trace/limits.ts";
import { RETURN } from "../trace/trace.ts";

export type HaltReason =
  | "steps"
  | "recording"
  | "memory"
  | "depth"
  | "stack"
  | "clock"
  | "marks"
  | "printing"
  | "controls"
  | "input"
  | "watch";

/** Thrown to stop the sketch. Catching it does not help: every later step throws it again. */
const HALT = Object.freeze({});

/** How much work passes between looks at the clock and the buffer. */
const ALLOWANCE = 4096;
const FIRST_CAPACITY = ALLOWANCE * 4;
const { perNewCell } = LIMITS;
export const MOST_STEPS = LIMITS.recordedSteps + LIMITS.newCells * perNewCell.recordedSteps;
const MOST_CAPACITY = MOST_STEPS + 2 * ALLOWANCE;

// Taken now, since a sketch may replace them with functions that record steps.
const { now } = Date;
const { floor, max, min } = Math;

let steps = new Uint16Array(FIRST_CAPACITY);
let count = 0;
let depth = 0;
/** Work that may be done before the next `refill`. Never more than the room left in `steps`. */
let allowance = 0;
let budget: number = LIMITS.steps;
let mostSteps: number = LIMITS.recordedSteps;
let mostDepth: number = LIMITS.depth;
let spentOnMemory = 0;
let nextReportAt = Infinity;
let report: Report = () => {};
let stopAt = Infinity;
let haltReason: HaltReason | undefined;

/** Called about once a second with the number of steps so far. */
export type Report = (steps: number) => void;

export function startMeter(onProgress: Report, stopAtStep = Infinity): void {
  steps = new Uint16Array(FIRST_CAPACITY);
  count = depth = allowance = spentOnMemory = 0;
  budget = LIMITS.steps;
  mostSteps = LIMITS.recordedSteps;
  mostDepth = LIMITS.depth;
  report = onProgress;
  nextReportAt = now() + 1000;
  stopAt = stopAtStep;
  haltReason = undefined;
}

export function step(site: number, cost: number): void {
  if ((allowance -= cost) < 0) refill(site);
  steps[count++] = site;
}

export function enter(site: number): void {
  if (depth >= mostDepth) halt("depth");
  step(site, 1);
  depth++;
}

export function leave(): void {
  depth--;
  // After a halt this would only throw once more from each open call.
  if (!haltReason) step(RETURN, 1);
}

/** Charges for work that is not a step of its own. */
export function spend(cost: number): void {
  if ((allowance -= cost) < 0) refill();
}

/** Charges a step for each item that is copied or allocated. */
export function spendOnItems(items: number): void {
  const cost = min(floor(items), LIMITS.steps + 1);
  spentOnMemory += cost;
  spend(cost);
}

/** For one new cell. The remaining budget is never raised above `LIMITS.steps`. */
export function raiseLimits(): void {
  budget = min(budget + perNewCell.steps, max(budget, LIMITS.steps));
  mostSteps += perNewCell.recordedSteps;
  mostDepth += perNewCell.depth;
}

export function halt(reason: HaltReason): never {
  haltReason ??= reason;
  allowance = 0;
  throw HALT;
}

/** Tells the host that the worker is alive, during work that is not charged for. */
export function reportIfDue(): void {
  if (now() <= nextReportAt) return;
  nextReportAt = now() + 1000;
  report(count);
}

function refill(site?: number): void {
  if (haltReason) halt(haltReason);
  budget += allowance;
  allowance = 0;
  if (budget < 0) halt(spentOnMemory > LIMITS.steps / 2 ? "memory" : "steps");
  if (site !== undefined && count >= mostSteps) halt("recording");
  reportIfDue();
  // At any other step, the capture of its variables is what stops the run.
  if (site !== undefined && count >= stopAt + (site === RETURN ? 0 : 1)) halt("watch");

  if (count + ALLOWANCE >= steps.length) {
    const larger = new Uint16Array(nextCapacity(steps.length, MOST_CAPACITY));
    larger.set(steps);
    steps = larger;
  }
  allowance = max(0, min(ALLOWANCE, budget, stopAt - count - 1));
  budget -= allowance;
}

/**
 * The capacity for a column that is full. A large one gets all that it could ever need: memory that
 * is never written costs nothing, whereas each outgrown copy stays until it is collected.
 */
export function nextCapacity(capacity: number, most: number): number {
  return capacity * 64 < most ? capacity * 4 : most;
}

/** Forgets the calls that an error dropped. */
export function resetDepth(): void {
  depth = 0;
}

/** How many calls are open. */
export function currentDepth(): number {
  return depth;
}

/** The step that is running. */
export function currentStep(): number {
  return max(0, count - 1);
}

export function recordedSteps(): Uint16Array {
  return steps.subarray(0, count);
}

export function findHaltReason(): HaltReason | undefined {
  return haltReason;
}

/** Lets the engine use metered built-ins for its own work, even after a halt. */
export function unmetered<T>(work: () => T): T {
  const saved = { allowance, budget, nextReportAt, haltReason };
  [budget, nextReportAt, haltReason] = [Infinity, Infinity, undefined];
  try {
    return work();
  } finally {
    ({ allowance, budget, nextReportAt, haltReason } = saved);
  }
}
