import { expect, test } from "vitest";
import { translate } from "../../src/messages/message.ts";
import { segmentsOf } from "../../src/trace/ink.ts";
import { run } from "../support/sketch.ts";

test("a sketch that binds events draws on, and is told once, at the first", async () => {
  const trace = await run(`function handler() {
      return () => forward(999);
    }
    forward(10);
    listen();
    Screen().onkey(handler(), "Up");
    Turtle().onclick(handler());
    ontimer(handler(), 0);
    forward(20);
    mainloop();`);
  expect([trace.status, segmentsOf(trace).map(({ to }) => to[0])]).toEqual(["done", [10, 30]]);
  expect(trace.warnings.map(({ place }) => place.line)).toEqual([6]);
  expect(translate(trace.warnings[0].message, "en")).toMatch(/`onkey`.*not delivered/);
});

test("the warning outlasts an error", async () => {
  const trace = await run(`onscreenclick(goto);\nforward("far");`);
  expect([trace.line, trace.warnings.map(({ place }) => place.line)]).toEqual([2, [1]]);
});

test("waiting for the window to close is no event", async () => {
  expect((await run("forward(1); listen(); exitonclick();")).warnings).toEqual([]);
});
