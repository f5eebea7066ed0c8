import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../support/sketch.ts";

test("sorting by a function is stable, and puts undefined and holes last", async () => {
  const items = fc.array(fc.constantFrom("", "undefined", "1", "1.5", "2", "2.5", "7", "9"));
  const property = fc.asyncProperty(items, async (written) => {
    const code = `const list = [${written}], by = (a, b) => Math.floor(a) - Math.floor(b);
      const copy = list.toSorted(by), before = Object.entries(list);
      const found = JSON.stringify([before, copy, list.sort(by) === list, Object.entries(list)]);`;
    const { printed } = await run(`${code} print(found);`);
    expect(printed).toEqual([new Function(`${code} return found;`)()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
