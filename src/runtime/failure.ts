import { currentStep, findHaltReason, spend } from "./meter.ts";

/** Throwing is slow, so a loop that throws must use up the budget sooner. */
const UNWIND_COST = 60;
const CATCH_COST = 300;

let failure: { thrown: unknown; step: number } | undefined;

/** Notes the step at which a thrown value first left a call. */
export function unwind(thrown: unknown): unknown {
  if (findHaltReason()) return thrown;
  if (!failure || !Object.is(failure.thrown, thrown)) failure = { thrown, step: currentStep() };
  spend(UNWIND_COST);
  return thrown;
}

export function caught(): void {
  failure = undefined;
  spend(CATCH_COST);
}

export function stepThatThrew(thrown: unknown): number {
  return failure && Object.is(failure.thrown, thrown) ? failure.step : currentStep();
}
