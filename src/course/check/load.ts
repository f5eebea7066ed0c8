import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { examplesCheck } from "../../checks/examples/check.ts";
import { judge } from "../../checks/judge.ts";
import { NoVerdict, type Verdict } from "../../checks/verdict.ts";
import type { Sketch } from "../../languages/sketch.ts";
import { StudentError } from "../../messages/message.ts";
import type { Trace } from "../../trace/trace.ts";
import { examplesOf, EXAMPLES_FILE, filesOf, linkedInputs } from "../exercise-files.ts";
import { CourseError } from "../faults.ts";
import { isFile, namesIn } from "../files.ts";
import { PACKAGE_FOLDER } from "../package.ts";
import { bundleCheck, type CheckBundle } from "./bundle.ts";
import type { Report } from "./worker.ts";

/** What a check may use between one run of a sketch and the next. */
export const CHECK_LIMITS = { seconds: 10, bytes: 800e6 };
/** Often enough to stop a growing list before V8 refuses its size, which ends the whole process. */
const TICK_MILLISECONDS = 100;

/** Files that would silently go unused, with the names that they should have. */
const MISNAMED: [RegExp, string][] = [
  [/^checks?\.m?[jt]s(\.txt)?$/i, "check.ts"],
  [/^(examples?(\.txt)+|examples)$/i, EXAMPLES_FILE],
];

export interface LoadedCheck {
  /** Whatever goes wrong in the check itself is a `CourseError`. */
  judge(student: Sketch, solution: Sketch): Promise<Verdict>;
  /** Whether it has a check.ts that names `reference`, and so may ask for any case. */
  namesReference: boolean;
}

export async function loadCheck(exerciseFolder: string): Promise<LoadedCheck> {
  const path = join(exerciseFolder, "check.ts");
  const examples = join(exerciseFolder, EXAMPLES_FILE);
  if (isFile(path)) {
    if (isFile(examples))
      throw new CourseError(
        examples,
        "is not used, since there is a check.ts. Remove one of them.",
      );
    const [bundle, script] = await Promise.all([bundleCheck(path, "worker"), bundleWorker()]);
    return {
      judge: (student, solution) => judgeInWorker(script, path, bundle, { student, solution }),
      namesReference: bundle.code.includes("reference"),
    };
  }

  for (const name of namesIn(exerciseFolder)) {
    if (!isFile(join(exerciseFolder, name))) continue;
    const [, meant] = MISNAMED.find(([pattern]) => pattern.test(name)) ?? [];
    if (meant && meant !== name)
      throw new CourseError(join(exerciseFolder, name), `must be named ${meant}.`);
  }
  const check = examplesCheck(examplesOf(exerciseFolder), linkedInputs(exerciseFolder));
  function blameSolution(error: unknown): never {
    if (!(error instanceof StudentError)) throw error;
    if (error.detail.key !== "examples.emptySolution")
      throw new CourseError(examples, error.message);
    throw new CourseError(
      filesOf(exerciseFolder).solution,
      `draws nothing and prints nothing to compare with, so the exercise needs an ${EXAMPLES_FILE} or a check.ts.`,
    );
  }
  return {
    judge: (student, solution) => judge(check, student, solution).catch(blameSolution),
    namesReference: false,
  };
}

let bundling: Promise<string> | undefined;

function bundleWorker(): Promise<string> {
  return (bundling ??= import("rolldown").then(async ({ build }) => {
    const { output } = await build({
      input: join(PACKAGE_FOLDER, "src/course/check/worker.ts"),
      platform: "node",
      tsconfig: false,
      write: false,
      output: { format: "cjs", strict: true },
    });
    return output[0].code;
  }));
}

const idleWorkers: Worker[] = [];

async function judgeInWorker(
  script: string,
  path: string,
  { code, originOf }: CheckBundle,
  sketches: { student: Sketch; solution: Sketch },
): Promise<Verdict> {
  const idle = idleWorkers.pop();
  // A timer that an earlier check left behind may have ended it.
  const worker = idle && idle.threadId >= 0 ? idle : new Worker(script, { eval: true });
  const { port1, port2 } = new MessageChannel();
  const runs: Promise<Trace>[] = [];
  /** What running a sketch threw, by its text, in case the check lets it through. */
  const thrown = new Map<string, unknown>();
  let [subject, running] = ["", 0];
  const meter = new Meter(worker);
  let timer: NodeJS.Timeout | undefined;

  /** Names the innermost of the check's own lines in the stack. */
  function blame(cause: string, stack = ""): unknown {
    const [file, line] = [...stack.matchAll(/bundled-check:(\d+):(\d+)/g)]
      .map(([, line, column]) => originOf(+line, +column))
      .find(Boolean) ?? [path];
    return thrown.get(cause) ?? new CourseError(file, cause, line);
  }

  try {
    const verdict = await new Promise<Verdict>((resolve, reject) => {
      port1.on("message", async (report: Report) => {
        meter.reset();
        if (report.is === "goal") subject = `the goal “${report.title}” `;
        else if (report.is === "fault") reject(blame(report.cause, report.stack));
        else if (report.is === "no-verdict") reject(new NoVerdict(report.reason));
        else if (report.is === "verdict") {
          const picture = await runs[report.pictureIndex ?? -1];
          resolve(picture ? { ...report.verdict, picture } : report.verdict);
        } else {
          running++;
          const run = sketches[report.who](...report.args);
          runs.push(run);
          report.replyTo.postMessage(
            await run.catch((error) => {
              thrown.set(String(error), error);
              return String(error);
            }),
          );
          running--;
          meter.reset();
        }
      });
      timer = setInterval(() => {
        if (running > 0 || !meter.isOverLimit()) return;
        reject(blame(`${subject}does not end. Look for an endless loop or an endless wait.`));
      }, TICK_MILLISECONDS);
      worker.removeAllListeners("error").removeAllListeners("exit");
      worker.on("error", (error) => reject(blame(`throws ${error}`, error?.stack)));
      worker.on("exit", () => reject(blame(`${subject}ends the process.`)));
      worker.postMessage({ code, port: port2 }, [port2]);
      worker.unref();
    });
    idleWorkers.push(worker);
    return verdict;
  } catch (error) {
    void worker.terminate();
    throw error;
  } finally {
    clearInterval(timer);
    port1.close();
  }
}

/**
 * Measures a worker's time by what it spends computing or idle, and by at most one tick for each
 * tick. A computer that is paused, or busy with other programs, therefore adds little to it.
 */
class Meter {
  #spent = 0;
  #reading = 0;
  #memory = 0;

  constructor(private readonly worker: Worker) {
    this.reset();
  }

  reset(): void {
    this.#spent = 0;
    this.#reading = this.#read();
    this.#memory = process.memoryUsage.rss();
  }

  /** Called once a tick. */
  isOverLimit(): boolean {
    const before = this.#reading;
    this.#reading = this.#read();
    this.#spent += Math.min(this.#reading - before, TICK_MILLISECONDS);
    const growth = process.memoryUsage.rss() - this.#memory;
    return this.#spent > CHECK_LIMITS.seconds * 1000 || growth > CHECK_LIMITS.bytes;
  }

  #read(): number {
    return process.cpuUsage().user / 1000 + this.worker.performance.eventLoopUtilization().idle;
  }
}
