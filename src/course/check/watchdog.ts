import { setImmediate } from "node:timers/promises";
import type { Goal, Tools } from "../../checks/check.ts";
import { CourseError } from "../faults.ts";

const MOST_SECONDS = 5;
/** Stops a loop that fills a list before it fills the memory. */
const MOST_ROUNDS = 5_000_000;
const MOST_RUNS_FOR_A_GOAL = 1000;

/** Called as a loop starts, with its line. What it returns is called in each round. */
export type LoopGuard = (line: number) => () => void;

/** The name by which a check's script calls its `LoopGuard`. */
export const GUARD = "__guardLoop";

/** Ends a check that would never end by itself. */
export class Watchdog {
  /** Milliseconds spent running sketches, which is not the check's own time. */
  #waited = 0;

  constructor(private readonly checkPath: string) {}

  guardFor(path: string): LoopGuard {
    const now = (): number => performance.now() - this.#waited;
    return (line) => {
      const deadline = now() + MOST_SECONDS * 1000;
      let rounds = 0;
      return () => {
        if (++rounds > MOST_ROUNDS || now() > deadline)
          throw new CourseError(path, "this loop does not end.", line);
      };
    };
  }

  async test(goal: Goal, tools: Tools): Promise<void> {
    const fault = (cause: string): CourseError =>
      new CourseError(this.checkPath, `the goal “${goal.title.en}” ${cause}`);
    let [runs, unfinished, isAdrift] = [0, 0, false];
    const watched =
      (tool: Tools["run"]): Tools["run"] =>
      async (inputs, probes) => {
        if (++runs > MOST_RUNS_FOR_A_GOAL)
          throw fault(`asks for more than ${MOST_RUNS_FOR_A_GOAL} runs. Does a loop never end?`);
        const start = performance.now();
        unfinished++;
        try {
          return await tool(inputs, probes);
        } finally {
          unfinished--;
          this.#waited += performance.now() - start;
        }
      };

    // A `fail` that nothing awaits would otherwise end the whole process.
    const onAdrift = (): void => void (isAdrift = true);
    process.on("unhandledRejection", onAdrift);
    let timer: NodeJS.Timeout | undefined;
    try {
      await new Promise((resolve, reject) => {
        let idleSeconds = 0;
        timer = setInterval(() => {
          if (unfinished === 0 && ++idleSeconds >= MOST_SECONDS) reject(fault("waits for ever."));
        }, 1000);
        const [run, attempt, reference] = [tools.run, tools.attempt, tools.reference].map(watched);
        Promise.resolve(goal.test({ run, attempt, reference })).then(resolve, reject);
      });
      isAdrift ||= unfinished > 0;
    } finally {
      clearInterval(timer);
      await setImmediate();
      process.off("unhandledRejection", onAdrift);
    }
    if (isAdrift) throw fault("ends before its runs do. Is an `await` missing?");
  }
}
