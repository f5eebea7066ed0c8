// Damages one bracket of a solution at a time, in a seeded sample, and sees which line is named.
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../../src/languages/typescript/compiler/compile.ts";
import { codeOnly } from "../../../src/languages/typescript/warnings/unparsed/scan.ts";
import { findExercises, readSketch } from "../../../src/course/files.ts";
import { detectedIn } from "./detected.ts";

const SAMPLE_SIZE = 25;

const lineAt = (source, offset) => source.slice(0, offset).split("\n").length;
const without = (source, at) => source.slice(0, at) + source.slice(at + 1);

/** The pairs of brackets in the course's solutions, by their offsets. */
const pairs = [...findExercises(resolve("lessons"))].flatMap(([, folder]) => {
  const source = readSketch(join(folder, "solution.ts"), "en");
  const open = [];
  return [...codeOnly(source).matchAll(/[()[\]{}]/g)].flatMap(({ 0: bracket, index }) => {
    if (")]}".includes(bracket)) return { source, from: open.pop(), to: index };
    open.push(index);
    return [];
  });
});

function sampleOf(list) {
  let state = 1;
  return Array.from({ length: SAMPLE_SIZE }, () => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  });
}

function namedLine(source) {
  const isMisplaced = ({ message }) => message.key === "warning.misplacedBrace";
  return (compile(source).problem ?? detectedIn(source).find(isMisplaced))?.place.line;
}

test.each(["(", "[", "{"])("a pair of %s that is broken is named", (opener) => {
  const wrong = [];
  for (const { source, from, to } of sampleOf(pairs.filter((p) => p.source[p.from] === opener))) {
    for (const [damaged, blamed] of [
      [without(source, to), from],
      [without(source, from), from],
      [source.slice(0, to + 1) + source.slice(to), to],
    ]) {
      if (namedLine(damaged) !== lineAt(source, blamed))
        wrong.push(damaged.split("\n")[lineAt(source, blamed) - 1]);
    }
  }
  expect(wrong).toEqual([]);
});

test("a block whose `}` was moved to the end of the sketch is named", () => {
  const blocks = pairs.filter(
    ({ source, from, to }) =>
      source.startsWith(") {\n", from - 2) && /^\n[^]*\n\n[^]*\w/.test(source.slice(to + 1)),
  );
  for (const { source, from, to } of sampleOf(blocks)) {
    const moved = `${without(source, to)}}\n`;
    expect(namedLine(moved), moved).toBe(lineAt(source, from));
  }
});
