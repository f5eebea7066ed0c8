import type { Prepared } from "../language.ts";

/** Only CPython can say what Python means, so the worker compiles a sketch. */
export function preparePython(source: string): Prepared {
  return { program: { language: "python", source, sites: [] }, explain: (trace) => trace };
}
