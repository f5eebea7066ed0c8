import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue, message, translate } from "../../src/messages/message.ts";
import { readText } from "../../src/course/package.ts";

const CHINESE = /\p{Script=Han}/u;
const placeholdersIn = (template) => [...new Set(template.match(/\{\w+\}/g))].sort();
const hasWords = (template) => /[a-z]{2}/i.test(template.replace(/\{\w+\}|`[^`]*`/g, ""));
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

test("every message is in Chinese too, with the same values", () => {
  const faulty = Object.entries(catalogue).filter(
    ([, { en, zh }]) =>
      (hasWords(en) && !CHINESE.test(zh)) ||
      String(placeholdersIn(en)) !== String(placeholdersIn(zh)),
  );
  expect(faulty).toEqual([]);
});

test("no two catalogues define the same key", () => {
  const keys = filesIn("src/messages/catalogue", ".ts").flatMap((file) =>
    readText(file).match(/^ {2}"[\w.]+":/gm),
  );
  expect(keys.filter((key, i) => keys.indexOf(key) < i)).toEqual([]);
});

test("every page of the course has a Chinese twin", () => {
  const english = filesIn("lessons", ".md").filter((file) => !file.endsWith(".zh.md"));
  expect(english.length).toBeGreaterThan(10);
  expect(english.filter((file) => !existsSync(file.replace(/md$/, "zh.md")))).toEqual([]);
});

test("every sentence of a check is in both locales", () => {
  const count = (file, pattern) => readText(file).match(pattern)?.length;
  const uneven = filesIn("lessons", "check.ts").filter(
    (file) => count(file, /\ben:/g) !== count(file, /\bzh:/g),
  );
  expect(uneven).toEqual([]);
});

test("a value that looks like a placeholder stays as it is", () => {
  const words = message("check.onLine", { line: 12_000, text: "{line} $&" });
  expect(translate(words, "en")).toBe("Line 12,000: {line} $&");
});
