import { expect, test } from "vitest";
import { fullName } from "../../src/reference/entry.ts";
import { ENTRIES } from "../../src/reference/groups.ts";
import { searchArticles } from "../../src/reference/search.ts";
import { TOPICS } from "../../src/languages/typescript/topics.ts";
import { findSuggestions } from "../../src/languages/typescript/service/completions.ts";
import { findHover } from "../../src/languages/typescript/service/questions.ts";
import { KEPT_GLOBALS } from "../../src/engine/realm.ts";
import { Mark } from "../../src/trace/trace.ts";
import { run } from "../support/sketch.ts";

const REFUSALS = /^(turtle|random)\.unavailable$/;
const INVISIBLE = [Mark.Jump, Mark.Turn, Mark.Appear];

/** The names that a real run finds on a value, apart from those that only say they are unavailable. */
async function realNames(holder) {
  const { printed, message } = await run(`
    const holder = ${holder};
    const parent = holder === globalThis ? {} : Object.getPrototypeOf(holder);
    const inherited = parent === Object.prototype ? [] : Object.getOwnPropertyNames(parent);
    for (const name of [...Object.getOwnPropertyNames(holder), ...inherited]) print(name);`);
  expect(message).toBeUndefined();
  const names = [];
  for (const name of printed) {
    if (name === "constructor" || KEPT_GLOBALS.has(name)) continue;
    const { problem } = await run(`${holder}.${name}();`);
    if (!REFUSALS.test(problem?.message.key)) names.push(name);
  }
  return names.sort();
}

test.each([
  "globalThis",
  "tt",
  "Turtle()",
  "new Screen()",
  "random",
  "console",
  "makeBoard(2, 2)",
  "loadMaze()",
])("the reference declares exactly the names that %s has in a run", async (holder) => {
  const source = holder === "globalThis" ? "x" : `${holder}.`;
  const declared = findSuggestions(source, source.length)
    .filter(({ name, origin }) => origin !== "keyword" && !KEPT_GLOBALS.has(name))
    .map(({ name }) => name);
  expect(declared.sort()).toEqual(await realNames(holder));
});

test.each(ENTRIES.map((entry) => [fullName(entry), entry]))(
  "the example of %s uses it, runs, and shows something",
  async (_name, { names: [name], example, description }) => {
    expect(example).not.toContain("\n");
    const uses = [...example.matchAll(new RegExp(`\\b${name}\\b`, "g"))];
    const told = uses.map(({ index }) => findHover(example, index)?.card.description);
    expect(told).toContainEqual(description);

    const trace = await run(example, { answers: ["50"] });
    const warned = trace.warnings.map(({ message }) => message.key);
    const expected = /^on/.test(name) ? ["turtle.noEvents"] : [];
    expect([trace.status, trace.message, warned]).toEqual(["done", undefined, expected]);
    const hasInk = trace.marks.kind.some((kind) => !INVISIBLE.includes(kind));
    expect(hasInk || trace.printed.length > 0 || trace.maze !== undefined).toBe(true);
  },
);

test("each entry has a name of its own, and one sentence in each locale", () => {
  expect(new Set(ENTRIES.map((entry) => fullName(entry))).size).toBe(ENTRIES.length);
  const faulty = ENTRIES.filter(
    ({ description: { en, zh } }) =>
      !en.endsWith(".") || /\. [A-Z]/.test(en) || !/^[^。]*\p{Script=Han}[^。]*。$/u.test(zh),
  );
  expect(faulty).toEqual([]);
});

test.each([
  ["fd", "forward"],
  ["tt.setpos()", "goto"],
  ["ＰＥＮＵＰ", "penup"],
  ["math.floor", "Math.floor"],
  ["make_board", "makeBoard"],
  ["append", "array.push"],
  ["lifts pen", "penup"],
  ["打乱", "random.shuffle"],
  ["background color", "bgcolor"],
])("a search for %s finds %s first", (query, name) => {
  const articles = TOPICS.flatMap((topic) => topic.articles);
  expect(searchArticles(articles, query)[0].id).toBe(name);
});
