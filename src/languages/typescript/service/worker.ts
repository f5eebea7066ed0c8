import { answer } from "../../answer.ts";
import type { Questions } from "../../language.ts";
import { QUESTIONS } from "./questions.ts";

addEventListener("message", ({ data }: MessageEvent<[keyof Questions, unknown[]]>) =>
  postMessage(answer(QUESTIONS, ...data)),
);
