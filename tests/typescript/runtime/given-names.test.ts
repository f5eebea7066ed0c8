import { expect, test } from "vitest";
import { run } from "../../support/sketch.ts";

test.each(["forward = 1;", "forward++;", "for (forward of [1]);", "[forward] = [1];"])(
  "a name that is also called gives the usual error for %s",
  async (source) => {
    const { problem } = await run(`forward(1);\n${source}`);
    expect(problem.message).toMatchObject({ key: "run.readOnly", values: { name: "forward" } });
  },
);

test("a sketch that looks a name up as it runs finds it", async () => {
  const { printed } = await run(`globalThis["for" + "ward"](5); Function("left(90)")();
    print(xcor(), heading());`);
  expect(printed).toEqual(["5 90"]);
});
