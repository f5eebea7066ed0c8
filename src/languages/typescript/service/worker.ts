import type { Questions } from "../../language.ts";
import { QUESTIONS } from "./questions.ts";

addEventListener("message", ({ data }: MessageEvent<[keyof Questions, unknown[]]>) => {
  const [question, args] = data;
  try {
    postMessage(Reflect.apply(QUESTIONS[question], undefined, args));
  } catch (error) {
    // Half-typed code can trip TypeScript up, and the next keystroke may be fine again.
    console.warn(error);
    postMessage(undefined);
  }
});
