// The engine and the checks know no language: this one is thirty lines long, and not JavaScript.
import { expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { samePictureCheck } from "../../src/checks/vocabulary.ts";
import { execute } from "../../src/engine/execute.ts";
import { currentStep, step } from "../../src/engine/meter.ts";
import { message } from "../../src/messages/message.ts";
import { segmentsOf } from "../../src/trace/ink.ts";
import { sketchOf } from "../support/sketch.ts";

/** Each line is a turtle command and a number, or `again`, which goes back to the first. */
const interpreter = {
  start({ source, sites }, api) {
    const [lines, turtle] = [source.split("\n"), api.createTurtle()];
    return {
      run() {
        for (let line = 0; line < lines.length; line++) {
          step(line, 1000);
          const [name, amount] = lines[line].split(" ");
          if (name === "again") line = -1;
          else if (name in turtle) turtle[name](Number(amount));
          else throw { name, place: sites[line] };
        }
      },
      read: () => ({ missing: true }),
      findLimit: () => undefined,
      explain: ({ name, place }) => ({
        problem: { message: message("run.undefinedName", { name }), place },
        step: currentStep(),
      }),
      protect: (work) => work(),
      end: () => [],
    };
  },
};

function toy(source) {
  const sites = source.split("\n").map((_, i) => ({ line: i + 1, column: 1, from: 0, to: 0 }));
  return async (inputs = {}, probes) =>
    execute(interpreter, { program: { source, sites }, inputs, probes });
}

test("its drawing is judged against a TypeScript solution", async () => {
  const verdictOn = (source) =>
    judge(samePictureCheck([{}]), toy(source), sketchOf("goto(50, 0); goto(50, 50);"));
  expect((await verdictOn("forward 50\nleft 90\nforward 50")).failure).toBeUndefined();
  expect((await verdictOn("forward 50\nright 90\nforward 50")).failure).toBeDefined();
});

test.each([
  ["forward 50\nfly 3", "error", "run.undefinedName"],
  ["forward 50\nagain", "limit", "limit.work"],
])("%j keeps its drawing and says why it ended", async (source, status, key) => {
  const trace = await toy(source)();
  expect([trace.status, trace.problem.message.key]).toEqual([status, key]);
  expect(trace.problem.place.line).toBeGreaterThan(0);
  expect(segmentsOf(trace)[0].to).toEqual([50, 0]);
});
