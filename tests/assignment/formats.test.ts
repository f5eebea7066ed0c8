import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSetFile, readSetLink, writeSet, writeSetLink } from "../../src/assignment/formats.ts";
import {
  importAuthored,
  listAuthored,
  parseAssigned,
  receive,
  saveAuthored,
} from "../../src/assignment/stored.ts";
import { StudentError } from "../../src/messages/message.ts";
import {
  addFeedback,
  isOwnFeedback,
  readFeedbackFile,
  writeFeedback,
} from "../../src/workbook/feedback.ts";
import { checksumOf } from "../../src/workbook/checksum.ts";
import { readHandIn, readHandInFile, writeHandIn } from "../../src/workbook/hand-in.ts";
import { handInOf, restore } from "../../src/workbook/restoring.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { outcomeOf } from "../workbook/samples.ts";
import { createStore } from "../workbook/store.ts";
import { FACTORIAL, FEEDBACK, LINE, SET } from "./samples.ts";

const sample = (name) => readFileSync(`tests/fixtures/formats/${name}`, "utf8");
const bookOf = (store = createStore()) => new Workbook("turtle-maze", () => store);
const COPY = "#assigned-k3j9x2";

async function keyOrValue(reading) {
  return reading.catch((error) => {
    if (!(error instanceof StudentError)) throw error;
    return error.detail.key;
  });
}
const readSet = (...parts) => keyOrValue(readSetFile(new Blob(parts)));
const readFeedback = (...parts) => keyOrValue(readFeedbackFile(new Blob(parts), "turtle-maze"));

describe.each([
  ["exercises-1.json", readSet, SET, "assigned.foreign"],
  ["feedback-1.json", readFeedback, FEEDBACK, "feedback.foreign"],
])("%s", (name, read, content, foreign) => {
  const text = sample(name);

  test("opens whole, however an editor has saved it", async () => {
    for (const saved of [
      text,
      `\ufeff${text.replaceAll("\n", "\r\n")}`,
      Buffer.from(`\ufeff${text}`, "utf16le"),
      JSON.stringify(JSON.parse(text)),
    ])
      expect(await read(saved)).toEqual(content);
  });

  test.each([
    ["", "file.empty"],
    ["{}", foreign],
    ["PK\x03\x04", "file.zipped"],
    [text.slice(0, -20), "file.damaged"],
    [text.replace("17982", "17981"), "file.damaged"],
    [text.replace('"version": 1', '"version": 2'), "file.newer"],
    [sample("hand-in-1.json"), "file.holds.work"],
    [text + " ".repeat(33 * 2 ** 20), "file.tooLarge"],
  ])("%#: a bad one is refused with its cause", async (bad, key) => {
    expect(await read(bad)).toBe(key);
  });

  test("is never read as something else when a character changes", async () => {
    const change = fc.tuple(fc.nat(text.length - 1), fc.string({ maxLength: 2 }));
    const property = fc.asyncProperty(change, async ([at, put]) => {
      const result = await read(text.slice(0, at), put, text.slice(at + 1));
      if (typeof result !== "string") expect(result).toEqual(content);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("is not taken for a student's work", async () => {
    const key = await keyOrValue(readHandInFile(new Blob([text]), "turtle-maze"));
    expect(key).toMatch(/^file\.holds\./);
  });
});

test("a link opens whole, after a mail has wrapped it, and is refused when cut off", () => {
  const link = sample("exercises-link-1.txt").trim();
  expect(readSetLink(link)).toEqual(SET);
  expect(readSetLink(`${link.replace(/.{70}/g, "$&\r\n> ")}).`)).toEqual(SET);
  expect(readSetLink(writeSetLink(SET))).toEqual(SET);
  expect(outcomeOf(() => readSetLink(link.slice(0, -1)))).toBe("link.cutOff");
  expect(outcomeOf(() => readSetLink(sample("link-1.txt")))).toBe("link.damaged");
});

test.each([
  [[{ ...FACTORIAL, starter: "a".repeat(20_001) }], "assigned.overLimit"],
  [Array.from({ length: 51 }, (_, i) => ({ ...FACTORIAL, id: `${i}` })), "assigned.overLimit"],
  [[], "file.damaged"],
  [[FACTORIAL, FACTORIAL], "file.damaged"],
  [[{ ...FACTORIAL, solution: "" }], "file.damaged"],
  [[{ ...FACTORIAL, id: "../carve" }], "file.damaged"],
])("%#: a set that breaks a rule is refused", async (exercises, key) => {
  expect(await readSet(writeSet({ ...SET, exercises }))).toBe(key);
});

test("what a browser has stored opens whole", () => {
  const book = bookOf(createStore(Object.entries(JSON.parse(sample("assignments-1.json")))));
  expect(listAuthored(book)).toEqual([FACTORIAL]);
  expect(parseAssigned(book.read(COPY))).toEqual(FACTORIAL);
  expect(book.read(COPY)).toMatchObject({
    sawSolution: "before",
    feedback: FEEDBACK.feedback[COPY],
  });
});

describe("a student's copy", () => {
  const later = (change) => ({
    ...SET,
    givenAt: SET.givenAt + 1,
    exercises: [{ ...FACTORIAL, ...change }],
  });
  function passed() {
    const book = bookOf();
    receive(book, SET);
    book.update(`#python:${COPY}`, { code: "mine", passedCode: "mine" });
    return book;
  }

  test("goes into the hand-in file, and comes back from it", () => {
    const other = bookOf();
    restore(other, readHandIn(writeHandIn(handInOf(passed()))));
    expect(parseAssigned(other.read("#assigned-p0q1r2"))).toEqual(LINE);
    expect(listAuthored(other)).toEqual([]);
  });

  test("gives way to a later version but not to an earlier one, and the code stays", () => {
    const book = passed();
    const before = readHandIn(writeHandIn(handInOf(book)));
    receive(book, later({ task: "Mended" }));
    receive(book, SET);
    restore(book, before);
    expect(parseAssigned(book.read(COPY)).task).toBe("Mended");
    expect(book.read(`#python:${COPY}`)).toMatchObject({ code: "mine", passedCode: "mine" });
  });

  test("loses its pass when the check changes", () => {
    const book = passed();
    receive(book, later({ examples: "factorial(9)" }));
    const { code, passedCode } = book.read(`#python:${COPY}`);
    expect([code, passedCode]).toEqual(["mine", undefined]);
  });

  test("keeps its place in its set, and its pass, when it comes again without its solution", () => {
    const book = passed();
    const without = (of) => ({ solution: "", recorded: { of, sketch: "", results: [] } });
    receive(book, { ...later(without(checksumOf(FACTORIAL.solution))), title: "" });
    expect(book.read(COPY).assignment).toMatchObject({ set: "Week 1", setAt: SET.givenAt });
    expect(book.read(`#python:${COPY}`).passedCode).toBe("mine");
    receive(book, { ...later(without("another")), givenAt: SET.givenAt + 2 });
    expect(book.read(`#python:${COPY}`).passedCode).toBeUndefined();
  });

  test("is refused when there are too many, and nothing is added", () => {
    const book = bookOf();
    const many = (from) => Array.from({ length: 50 }, (_, i) => ({ ...LINE, id: `${from + i}` }));
    for (const from of [0, 50, 100, 150]) receive(book, { ...SET, exercises: many(from) });
    expect(outcomeOf(() => receive(book, SET))).toBe("assigned.noRoom");
    expect(book.allWork().size).toBe(200);
  });
});

test("a file replaces only an older draft, never takes its solution, and leaves the other as a version", () => {
  const book = bookOf();
  saveAuthored(book, { ...FACTORIAL, task: "Mine" }, "typed");
  importAuthored(book, { ...SET, exercises: [{ ...LINE, id: FACTORIAL.id }] });
  expect(listAuthored(book)[0].task).toBe("Mine");
  expect(importAuthored(book, { ...SET, givenAt: 0 })).toEqual([{ ...FACTORIAL, task: "Mine" }]);
  expect(book.read("#authored-k3j9x2").earlier[0].code).toContain(FACTORIAL.task);
  expect(importAuthored(book, { ...SET, givenAt: Date.now() + 1 })).toEqual([]);
  expect(listAuthored(book)).toEqual([LINE, FACTORIAL]);
  expect(book.read("#authored-k3j9x2").earlier[0].code).toContain("Mine");
});

describe("feedback", () => {
  test("changes nothing else, and an older file does not replace a newer", () => {
    const book = bookOf();
    book.update("carve", { code: "mine", savedAt: 5 });
    const newer = { comment: "Better now", writtenAt: FEEDBACK.savedAt };
    addFeedback(book, { ...FEEDBACK, feedback: { carve: newer } });
    addFeedback(book, FEEDBACK);
    expect(book.read("carve")).toEqual({
      version: 1,
      code: "mine",
      savedAt: 5,
      feedback: { ...newer, to: "李雷 s1t2u3" },
    });
    expect(book.read(COPY).feedback.comment).toBe("What about 0?");
  });

  test("that was somebody else's goes when one's own is opened", () => {
    const book = bookOf();
    const theirs = { comment: "For Bo", writtenAt: FEEDBACK.savedAt };
    addFeedback(book, { ...FEEDBACK, student: "Bo", feedback: { carve: theirs, spiral: theirs } });
    addFeedback(book, FEEDBACK);
    expect(JSON.stringify([...book.allWork()])).not.toContain("For Bo");
  });

  test.each([
    ["李雷", "s1t2u3", true],
    ["李雷", "other", false],
    ["韩梅梅", "s1t2u3", false],
  ])("is known to be for %s with the id %s: %s", (student, studentId, isOwn) => {
    expect(isOwnFeedback(Object.assign(bookOf(), { student, studentId }), FEEDBACK)).toBe(isOwn);
  });

  test("of another course, or over a limit, is refused", async () => {
    expect(await readFeedback(writeFeedback({ ...FEEDBACK, course: "x" }))).toBe(
      "feedback.otherCourse",
    );
    const feedback = { carve: { comment: "a".repeat(2001), writtenAt: 0 } };
    expect(await readFeedback(writeFeedback({ ...FEEDBACK, feedback }))).toBe("file.damaged");
  });
});

test("that the solution was seen before passing outlasts a pass, and a restored file", () => {
  const [book, other] = [bookOf(), bookOf()];
  book.noteSolutionSeen("carve");
  for (const each of [book, other]) {
    each.update("#python:carve", { code: "mine", passedCode: "mine" });
    each.noteSolutionSeen("carve");
  }
  expect(other.read("carve").sawSolution).toBe("after");
  restore(book, handInOf(other));
  expect(book.read("carve").sawSolution).toBe("before");
});
