import { expect, test } from "vitest";
import { DIFFERENCES } from "../../src/languages/python/reference/differences.ts";
import { TOPICS } from "../../src/languages/python/reference/topics.ts";
import { QUESTIONS } from "../../src/languages/python/service/questions.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { fullName } from "../../src/reference/entry.ts";
import { ENTRIES } from "../../src/reference/groups.ts";
import { searchArticles } from "../../src/reference/search.ts";
import { Mark } from "../../src/trace/trace.ts";
import { host } from "../support/sketch.ts";

const ARTICLES = TOPICS.flatMap(({ articles }) => articles);
const INVISIBLE = [Mark.Jump, Mark.Turn, Mark.Appear];
const IMPORTS = "import collections, math, random, time, turtle, turtlemaze\n";

const owner = {};
const run = (source) => prepareSketch(host, "python", source, { owner })({ answers: ["50"] });

function suggestedAfter(holder) {
  const source = `${IMPORTS}${holder}.`;
  return QUESTIONS.findSuggestions(source, source.length).map(({ name }) => name);
}

async function realNames(holder) {
  const { output, problem } = await run(`${IMPORTS}holder = ${holder}
print(*getattr(holder, "__all__", None) or dir(holder))`);
  expect(problem).toBeUndefined();
  return output[0].text.split(" ").filter((name) => !name.startsWith("_"));
}

test.each(["turtle", "turtlemaze", "turtle.Turtle()", "turtle.Screen()", "turtlemaze.load_maze()"])(
  "the reference has exactly the names that %s has in a run",
  async (holder) => {
    const suggested = suggestedAfter(holder);
    const names = [];
    for (const name of await realNames(holder)) {
      // It is there only so that desktop programs run.
      if (name === "getcanvas") continue;
      if (!suggested.includes(name)) {
        // A name that only says that it is unavailable needs no entry.
        const { problem } = await run(`${IMPORTS}${holder}.${name}()`);
        if (problem?.message.key === "turtle.unavailable") continue;
      }
      names.push(name);
    }
    expect(suggested.sort()).toEqual(names.sort());
  },
);

test.each(ARTICLES.map((article) => [article.id, article]))(
  "the Python example of %s uses it, runs, and shows something",
  async (_id, { names: [name], sketch, card }) => {
    const uses = [...sketch.matchAll(new RegExp(`\\b${name}\\b`, "g"))];
    const told = uses.map(({ index }) => QUESTIONS.findHover(sketch, index)?.card);
    expect(told).toContainEqual(card);

    const { status, problem, warnings, marks, output, maze } = await run(sketch);
    const warned = warnings.map(({ message }) => message.key);
    const expected = /^on/.test(name) ? ["turtle.noEvents"] : [];
    expect([status, problem, warned]).toEqual(["done", undefined, expected]);
    const hasInk = marks.kind.some((kind) => !INVISIBLE.includes(kind));
    expect(hasInk || output.length > 0 || maze !== undefined).toBe(true);
  },
);

test("each entry has an address of its own, and one sentence in each locale, in Python's words", () => {
  expect(new Set(ARTICLES.map(({ id }) => id)).size).toBe(ARTICLES.length);
  const faulty = ARTICLES.filter(({ card: { description } }) => {
    const { en, zh } = description;
    const isSentence =
      /^(?!.*\. [A-Z]).*\.$/.test(en) && /^[^。]*\p{Script=Han}[^。]*。$/u.test(zh);
    return !isSentence || /array|数组|JavaScript|`[a-z]+[A-Z]|`[[{] ?\w+,/.test(en + zh);
  });
  expect(faulty).toEqual([]);
});

test("each difference is from an entry that exists", () => {
  const ids = ENTRIES.map((entry) => fullName(entry));
  expect(Object.keys(DIFFERENCES).filter((id) => !ids.includes(id))).toEqual([]);
});

test.each([
  ["makeBoard", "make_board"],
  ["turtlemaze.paint", "paint"],
  ["append", "append"],
  ["出队", "popleft"],
])("a search of Python's entries for %s finds %s first", (query, name) => {
  expect(searchArticles(ARTICLES, query)[0].names[0]).toBe(name);
});
