import { runInNewContext } from "node:vm";
import ts from "typescript";
import { expect } from "vitest";
import { run } from "../../support/sketch.ts";

/** The same `log` on both sides, so that only the compiler can make the lines differ. */
const LOG = `const log = (...values) => print(JSON.stringify(values, (_, value) =>
  value === undefined || typeof value === "bigint" ? "<" + value + ">" : value));\n`;

/** `id` returns its argument. It is recursive, so a function that calls it lives on the heap. */
export const CONTEXTS = {
  "at the top level": (body) => `${LOG}function id(x) { return x; }\n${body}`,
  "in a recursion": (body) => `${LOG}function id(x, n = 1) { return n ? id(x, n - 1) : x; }
    function main(more) { if (more) return main(false);\n${body}\n}\nmain(true);`,
};

function printedByPlainJavaScript(source) {
  const compilerOptions = { target: ts.ScriptTarget.ES2023 };
  const { outputText } = ts.transpileModule(source, { compilerOptions });
  const printed = [];
  runInNewContext(`(function () { "use strict";\n${outputText}\n})()`, {
    print: (line) => printed.push(line),
  });
  return printed;
}

export async function expectPlainMeaning(source) {
  const expected = printedByPlainJavaScript(source);
  const { printed, message } = await run(source);
  expect(expected).not.toEqual([]);
  expect({ printed, message }).toEqual({ printed: expected, message: undefined });
}
