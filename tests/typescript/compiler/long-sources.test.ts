import { expect, test } from "vitest";
import { compile } from "../../../src/languages/typescript/compiler/compile.ts";
import { run } from "../../support/sketch.ts";
import { detectedIn } from "../warnings/detected.ts";

const lines = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join("\n");

test("no source can make the compiler's own names long, or take them", async () => {
  const source = `const $_step = 1, $1_step = 2; print($_step + $1_step); // $${"_".repeat(9000)}`;
  expect(compile(source).program.prefix).toBe("$2_");
  expect((await run(source)).printed).toEqual(["3"]);
});

test("a chain of functions that is too long to plan in full still runs", async () => {
  const chain = lines(100, (n) => `function f${n}() { return f${n + 1}() + 1; }`);
  const { printed } = await run(`${chain}\nfunction f100() { return 0; }\nprint(f0());`);
  expect(printed).toEqual(["100"]);
});

test("a detector that asks too much keeps what it has found, and the others go on", () => {
  const loops = lines(2000, () => "for (i = 0; i < 2; i++) f();");
  const found = detectedIn(`let i;\nfunction f() { i = 0; }\n${loops}\nconst c = 1; c = 2;`);
  const count = (key) => found.filter(({ message }) => message.key === key).length;
  expect(count("warning.sharedCounter")).toBeGreaterThan(100);
  expect(count("warning.sharedCounter")).toBeLessThan(2000);
  expect(count("warning.changedConstant")).toBe(1);
});
