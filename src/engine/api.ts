import type { MessageKey } from "../messages/message.ts";
import { shorten } from "../messages/text.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Param, Printed, Question, Scenery, Trace } from "../trace/trace.ts";
import { checkNotNegative } from "../turtle/arguments.ts";
import { createTurtleModule } from "../turtle/module.ts";
import { createRandom } from "../turtle/random.ts";
import { createLocator } from "./cells.ts";
import { currentStep, halt, spend } from "./meter.ts";
import { NewCells } from "./new-cells.ts";
import { createParam } from "./params.ts";
import { Recorder } from "./recorder.ts";
import { DEFAULT_SEED, type Inputs } from "./request.ts";
import { createSceneryFunctions } from "./scenery.ts";
import { createSquareFunctions } from "./squares.ts";

const COST_PER_PRINTED_CHARACTER = 6;

/** All that a sketch can do, in plain values. A language gives these the names that its students use. */
export interface Api {
  /** `param`, `makeBoard`, `paint` and the others that a sketch calls as they are. */
  functions: Record<string, unknown>;
  /** Python's `turtle` module. Making it takes longer than many a run, so it is made on request. */
  createTurtle(): Record<string, unknown>;
  seed: number;
  random: ReturnType<typeof createRandom>;
  print(text: string): void;
  input(prompt: string): string;
  /** Warns that the call of `name` is skipped, unless an earlier call got the same message. */
  warnOnce(key: MessageKey, name: string): void;
  /** Pauses the playback, not the run. */
  sleep(seconds: number): void;
  /** Goes one level into `decorate`, or out of it. */
  nestDecoration(change: 1 | -1): void;
  /** Marks a list's squares from now on. Returns what to call when it changes, if it is shown. */
  showList(list: unknown): (() => void) | undefined;
  /** Takes the arguments of a recursive call, which may name the cell that it is about. */
  locate(...args: unknown[]): void;
}

type Recorded = Omit<Trace, "status" | "sites" | "steps" | "warnings" | "readings" | "probeCalls">;

/** A call that a desktop would carry out and a sketch goes on without, such as `onkey`. */
export interface SkippedCall {
  key: MessageKey;
  name: string;
  step: number;
}

/** The API for one run, and ways to get what the sketch has done with it so far. */
export function createApi(
  inputs: Inputs,
  keepsMarks: boolean,
): [Api, () => Recorded, () => SkippedCall[]] {
  const { seed = DEFAULT_SEED } = inputs;
  const scenery: Scenery = { markers: [] };
  const recorder = new Recorder(keepsMarks, new NewCells(scenery));
  const output: Printed[] = [];
  const questions: Question[] = [];
  const params: Param[] = [];
  const { locate, callCells } = createLocator(scenery);
  const { showList, ...squareFunctions } = createSquareFunctions(scenery, recorder);

  function print(whole: string): void {
    if (output.length >= LIMITS.printedLines) halt("printing");
    const text = shorten(whole, LIMITS.printedLineLength);
    spend(text.length * COST_PER_PRINTED_CHARACTER);
    output.push({ text, step: currentStep() });
  }

  function input(question: string): string {
    const answer = inputs.answers?.[questions.length];
    const prompt = shorten(question, LIMITS.printedLineLength);
    questions.push({ prompt, answer, step: currentStep() });
    return answer ?? halt("input");
  }

  const skipped: SkippedCall[] = [];
  function warnOnce(key: MessageKey, name: string): void {
    if (!skipped.some((call) => call.key === key)) skipped.push({ key, name, step: currentStep() });
  }

  const api: Api = {
    functions: {
      param: createParam(inputs, params),
      ...createSceneryFunctions(inputs, scenery),
      ...squareFunctions,
    },
    createTurtle: () => createTurtleModule(recorder, input, warnOnce),
    seed,
    random: createRandom(seed, spend),
    sleep: (seconds) => recorder.sleep(checkNotNegative("sleep", seconds)),
    nestDecoration: (change) => recorder.nestDecoration(change),
    ...{ print, input, warnOnce, showList, locate },
  };
  const recorded = (): Recorded => ({
    ...recorder.drawing(),
    ...scenery,
    markers: [...scenery.markers],
    callCells: callCells(),
    output: [...output],
    questions: [...questions],
    params: [...params],
  });
  return [api, recorded, () => skipped];
}
