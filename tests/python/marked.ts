// In these tests' sketches, `▸` marks where an error or a warning should start.
import { expect } from "vitest";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { catalogue } from "../../src/messages/message.ts";
import { host } from "../support/sketch.ts";

const owner = {};

export async function run(marked, inputs?) {
  const trace = await prepareSketch(host, "python", marked.replace("▸", ""), { owner })(inputs);
  return { ...trace, printed: trace.output.map(({ text }) => text).join("|") };
}

export function expectAtMark({ message, place }, marked, name) {
  const from = marked.indexOf("▸");
  const lines = marked.slice(0, from).split(/\r\n?|\n/);
  expect(message.key).toBe(`python.${name}`);
  expect(place).toMatchObject({ from, line: lines.length, column: lines.at(-1).length + 1 });
  const placeholders = catalogue[message.key].en.match(/(?<=\{)\w+(?=\})/g) ?? [];
  expect(Object.keys(message.values)).toEqual(expect.arrayContaining(placeholders));
}

/** With `printed`, there must be a fix, after which the sketch prints that. Otherwise, no fix. */
export async function expectFix({ fix }, marked, printed) {
  expect(fix !== undefined).toBe(printed !== undefined);
  if (!fix) return;
  const mended = fix.changes
    .toSorted((a, b) => b.from - a.from)
    .reduce(
      (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
      marked.replace("▸", ""),
    );
  const { problem, warnings, ...trace } = await run(mended);
  expect({ problem, warnings, printed: trace.printed }).toEqual({ warnings: [], printed });
}
