import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { readMistakes } from "../../src/course/mistakes.ts";
import { courseWith } from "./own-course.ts";

const SOLUTION = `for (const side of sides) {
  // Along.
  forward(side);
  right(90);
}

print("Done");
//zh= print("完成");
right(90);`;

/** The listed mistakes of an exercise with that solution. */
function read(list, name = "mistakes.txt") {
  const files = {
    "task.md": "# Task",
    "solution.ts": SOLUTION,
    "starter.ts": "a();",
    [name]: list,
  };
  const changes = Object.entries(files).map(([file, text]) => [`new/${file}`, text]);
  return readMistakes(join(courseWith(Object.fromEntries(changes)), "01-shapes", "new"));
}

test.each([
  [
    "replaces a line",
    "-forward(side);\n+   back(`$&\\n`);",
    "  forward(side);",
    "  back(`$&\\n`);",
  ],
  ["picks a place by its neighbour", "- right(90);\n  }", "  right(90);\n", ""],
  ["adds before a line", "+ dot();\n  forward(side);", "  forward", "dot();\n  forward"],
  ["adds after a translation", '  print("Done");\n+ dot();', '成");\n', '成");\ndot();\n'],
  ["takes out a translation too", '- print("Done");', /print.*\n.*\n/, ""],
  ["reads past empty lines", '- }\n# Why.\n- // Any.\n  print("Done");', "}\n\n", ""],
])("an edit %s", (_name, edit, before, after) => {
  const [{ code }] = read(`mistake: a\n${edit}`);
  expect(code).toBe(SOLUTION.replace(before, () => after));
});

test("each mistake starts from its own sketch, and each edit from the sketch as it was", () => {
  const list = `# Two of them.
mistake: moves late
expect: too: far
  print("Done");
+ forward(side);

- forward(side);

mistake: another start
in: starter.ts
- a();
+ b();
`;
  expect(read(`\ufeff${list.replaceAll("\n", "\r\n")}`)).toEqual([
    {
      name: "moves late",
      language: "typescript",
      path: expect.stringMatching(/mistakes.txt:2$/),
      expected: "too: far",
      code: SOLUTION.replace("  forward(side);\n", "").replace(/\n(?=right)/, "\nforward(side);\n"),
    },
    {
      name: "another start",
      language: "typescript",
      path: expect.stringMatching(/mistakes.txt:9$/),
      expected: "",
      code: "b();",
    },
  ]);
});

test.each([
  ["- right(90);", "1: must come after a line such as “mistake:"],
  ["mistake: a\nexpect: b", "1: has no edit"],
  ["mistake: a\nright(90);", "2: must start with mistake:"],
  ["mistake: a\nexpect: b\nexpect: c", "3: is a second expect:"],
  ["mistake: a\nin: gone.ts", "2: needs gone.ts"],
  ["mistake: a\n- }\n\n+ dot();", "4: does not say where it goes"],
  ["mistake: a\n- right(9", "2: solution.ts has no line “right(9”"],
  ["mistake: a\n- }\n- right(90);", "2: solution.ts does not have these lines one after another"],
  ["mistake: a\n\n- right(90);", "3: fits 2 places in solution.ts"],
  ["mistake: a\n- }\n\n- right(90);\n  }", "4: shares a line with another edit"],
])("%j is refused by its line", (list, fault) => {
  expect(() => read(list)).toThrow(`${sep}mistakes.txt:${fault}`);
});

test("a whole file is a mistake too, and may say what it expects", () => {
  const code = "a();\n// expect: too far\n";
  expect(read(code, "wrong/far.ts")).toMatchObject([
    { name: "far", code, expected: "too far", expectedLine: 2 },
  ]);
});

test("a list with a hidden second ending is not passed over", () => {
  expect(() => read("", "mistakes.txt.txt")).toThrow("Rename mistakes.txt.txt");
});
