import type { Questions } from "./language.ts";

/** A service's answer to a question, or none if it fails. */
export function answer(service: Questions, question: keyof Questions, args: unknown[]): unknown {
  try {
    return Reflect.apply(service[question], undefined, args);
  } catch (error) {
    // Half-typed code can trip a service up, and the next keystroke may be fine again.
    console.warn(error);
    return undefined;
  }
}
