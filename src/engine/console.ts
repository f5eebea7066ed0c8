import { shorten } from "../messages/text.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Printed, Question } from "../trace/trace.ts";
import { formatValue } from "../languages/typescript/runtime/format.ts";
import { currentStep, halt, spend } from "./meter.ts";

const COST_PER_CHARACTER = 6;

/** What a sketch prints and asks. */
export class Console {
  readonly output: Printed[] = [];
  readonly questions: Question[] = [];

  constructor(private readonly answers: string[]) {}

  readonly print = (...values: unknown[]): void => {
    if (this.output.length >= LIMITS.printedLines) halt("printing");
    const text = show(values);
    spend(text.length * COST_PER_CHARACTER);
    this.output.push({ text, step: currentStep() });
  };

  readonly input = (prompt: unknown = ""): string => {
    const answer = this.answers.at(this.questions.length);
    this.questions.push({ prompt: show([prompt]), answer, step: currentStep() });
    return answer ?? halt("input");
  };
}

function show(values: unknown[]): string {
  const room = LIMITS.printedLineLength;
  const texts = values.map((value) =>
    typeof value === "string" ? shorten(value, room) : formatValue(value, room),
  );
  return shorten(texts.join(" "), room);
}
