import type { Sentry } from "../../compile/program.ts";
import type { Warning } from "../../trace/trace.ts";

/**
 * `true` confirms the sentry's warning, and an object confirms it with changes. "innocent" settles
 * that the code is right, whatever was found before.
 */
export type Finding = boolean | "innocent" | Partial<Warning>;

/**
 * Looks at a value, or at two operands. It runs in the middle of the sketch, so it must not call
 * a built-in that is metered or that the sketch may have replaced.
 */
export type Test = (first: unknown, second: unknown, sentry: Sentry) => Finding;

export const { isArray } = Array;

export function isTable(value: unknown): value is Set<unknown> | Map<unknown, unknown> {
  return value instanceof Set || value instanceof Map;
}
