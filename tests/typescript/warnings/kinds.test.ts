// A `caught` row is a message's key (bare, for `warning.…`), a sketch with `▸` on the line to blame,
// and, if there must be a fix, what the fixed sketch prints, with `|` between lines.
// A `fine` row is a near miss, which must run without a word.
import { describe, expect, test } from "vitest";
import { catalogue, translate } from "../../../src/messages/message.ts";
import { run } from "../../support/sketch.ts";
import { FAILING_KINDS } from "./failing-kinds.ts";
import { SILENT_KINDS } from "./silent-kinds.ts";

const INPUTS = { answers: ["12", "3"] };

function applied(source, { changes }) {
  return changes.reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    source,
  );
}

async function expectQuiet(source) {
  const { message, warnings, printed } = await run(source, INPUTS);
  const said = warnings.map((warning) => translate(warning.message, "en"));
  expect({ source, message, said }).toEqual({ source, message: undefined, said: [] });
  return printed.join("|");
}

describe.each([
  ["is a warning", SILENT_KINDS, false],
  ["is an error", FAILING_KINDS, true],
])("a slip that %s", (_, kinds, fails) => {
  describe.each(Object.entries(kinds))("%s", (_, { caught, fine }) => {
    test.each(caught)("%s: %j", async (key, marked, intended) => {
      const source = marked.replace("▸", "");
      const { problem, warnings } = await run(source, INPUTS);
      const said = [...(problem ? [problem] : []), ...warnings];
      expect(said.map(({ message, place }) => [message.key, place.line])).toEqual([
        [key.includes(".") ? key : `warning.${key}`, marked.split("▸")[0].split("\n").length],
      ]);
      expect(!!problem).toBe(fails);

      const [{ message, fix }] = said;
      expect(translate(message, "zh")).toMatch(/\p{Script=Han}/u);
      for (const [, name] of catalogue[message.key].en.matchAll(/\{(\w+)\}/g))
        expect(message.values).toHaveProperty(name);
      if (intended !== undefined) expect(await expectQuiet(applied(source, fix))).toBe(intended);
      else if (fix) await expectQuiet(applied(source, fix));
    });

    test.each(fine)("is silent about %j", (source) => expectQuiet(source));
  });
});
