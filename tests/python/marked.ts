// In these tests' sketches, `▸` marks where an error or a warning should start.
import { expect } from "vitest";
import { catalogue } from "../../src/messages/message.ts";
import { run as runPlain } from "./run.ts";

export async function run(marked) {
  const trace = await runPlain(marked.replace("▸", ""));
  return { ...trace, printed: trace.printed.join("|") };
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
