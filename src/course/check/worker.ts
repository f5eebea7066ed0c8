// The thread in which a course's check.ts runs. It asks its parent to run the sketches.
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { compileFunction } from "node:vm";
import { MessageChannel, parentPort, type MessagePort } from "node:worker_threads";
import type { Check, Goal, Tools } from "../../checks/check.ts";
import { judge } from "../../checks/judge.ts";
import { CheckFailed } from "../../checks/run.ts";
import { NoVerdict, type Verdict } from "../../checks/verdict.ts";
import type { Sketch } from "../../languages/sketch.ts";
import type { Message } from "../../messages/message.ts";
import type { Trace } from "../../trace/trace.ts";
import * as v from "valibot";
import * as vocabulary from "../../checks/vocabulary.ts";

export type Report =
  | { is: "goal"; title: string }
  /** The reply is the trace, or else the text of an error. */
  | { is: "run"; who: "student" | "solution"; args: Parameters<Sketch>; replyTo: MessagePort }
  /** `pictureIndex` counts the runs from 0, which spares copying a trace back. */
  | { is: "verdict"; verdict: Verdict; pictureIndex?: number }
  | { is: "no-verdict"; reason: Message }
  | { is: "fault"; cause: string; stack?: string };

const MOST_RUNS_FOR_A_GOAL = 1000;

const TEXT = v.object({ en: v.string(), zh: v.optional(v.string()) });
const WORDS = v.union([TEXT, v.object({ key: v.string() })]);
const CHECK = v.object({
  goals: v.pipe(v.array(v.object({ title: TEXT, test: v.function() })), v.nonEmpty()),
});
const EXAMPLE =
  'Write: export default defineCheck({ goals: [{ title: { en: "…" }, async test({ run }) { … } }] })';

/** Its message follows the name of the check's file. */
class Misuse extends Error {}

/** A check is evaluated once for all the sketches that it judges in a row, as it is in the page. */
let latest: { code: string; check: Check } | undefined;

let isAwaitMissing = false;
process.on("unhandledRejection", () => (isAwaitMissing = true));

parentPort!.on("message", async ({ code, port }: { code: string; port: MessagePort }) => {
  const report = await judgeWith(code, port).catch((error): Report => {
    if (error instanceof NoVerdict) return { is: "no-verdict", reason: error.reason };
    const cause = error instanceof Misuse ? error.message : `throws ${error}`;
    return { is: "fault", cause, stack: error?.stack };
  });
  // What a check prints goes through the parent, which may end as soon as it has the report.
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  port.postMessage(report);
});

async function judgeWith(code: string, port: MessagePort): Promise<Report> {
  const send = (report: Report, ...ports: MessagePort[]): void => port.postMessage(report, ports);
  const indices = new Map<Trace | undefined, number>();
  let runs = 0;
  const remote =
    (who: "student" | "solution"): Sketch =>
    async (...args) => {
      const [index, { port1, port2 }] = [runs++, new MessageChannel()];
      send({ is: "run", who, args, replyTo: port2 }, port2);
      const [reply] = await once(port1, "message");
      port1.close();
      if (typeof reply === "string") throw new Misuse(reply);
      indices.set(reply, index);
      return reply;
    };

  if (latest?.code !== code) latest = { code, check: await evaluate(code) };
  const goals = latest.check.goals.map((goal): Goal => ({
    title: goal.title,
    test(tools) {
      send({ is: "goal", title: goal.title.en });
      return testStrictly(goal, tools);
    },
  }));
  const { picture, ...verdict } = await judge({ goals }, remote("student"), remote("solution"));
  return { is: "verdict", verdict: structuredClone(verdict), pictureIndex: indices.get(picture) };
}

async function evaluate(code: string): Promise<Check> {
  const shared = { vocabulary, exported: { default: undefined } };
  const body = `"use strict"; return (async () => {\n${code}\n})();`;
  await compileFunction(body, ["__check"], { filename: "bundled-check", lineOffset: -1 })(shared);
  const check: unknown = shared.exported.default;
  if (check === undefined) throw new Misuse(`has no default export. ${EXAMPLE}`);
  const [issue] = v.safeParse(CHECK, check).issues ?? [];
  if (!issue) return check as Check;
  const part = v.getDotPath(issue) ?? "default";
  throw new Misuse(`\`${part}\` is missing or of the wrong kind. ${EXAMPLE}`);
}

/** Tests a goal, and refuses one that misuses its tools, whose verdict could not be trusted. */
async function testStrictly(goal: Goal, tools: Tools): Promise<void> {
  const misuse = (cause: string): Misuse => new Misuse(`the goal “${goal.title.en}” ${cause}`);
  let [started, ended] = [0, 0];
  const [run, attempt, reference] = [tools.run, tools.attempt, tools.reference].map(
    (tool): Tools["run"] =>
      async (inputs, probes) => {
        if (++started > MOST_RUNS_FOR_A_GOAL)
          throw misuse(`asks for more than ${MOST_RUNS_FOR_A_GOAL} runs. Does a loop never end?`);
        return tool(inputs, probes).finally(() => ended++);
      },
  );

  isAwaitMissing = false;
  try {
    await goal.test({ run, attempt, reference });
  } catch (error) {
    if (!(error instanceof CheckFailed) || v.is(WORDS, error.failure.message)) throw error;
    throw Object.assign(new Misuse('`fail` needs its words as { en: "…" }.'), {
      stack: error.stack,
    });
  }
  isAwaitMissing ||= ended < started;
  // Node reports an unhandled rejection only after the pending promises have settled.
  await setImmediate();
  if (isAwaitMissing) throw misuse("ends before its runs do. Is an `await` missing?");
}
