import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue } from "../../src/messages/message.ts";

// Teachers copy released lessons, whose known mistakes quote our messages. If one of those phrases
// were reworded, their course would fail `verify`.
test("the phrases that released known mistakes expect are still in the messages", () => {
  const phrases = readFileSync("tests/fixtures/released-phrases.txt", "utf8").trim().split(/\r?\n/);
  const texts = Object.values(catalogue).map(({ en }) => en);
  expect(phrases.length).toBeGreaterThan(50);
  expect(phrases.filter((phrase) => !texts.some((text) => text.includes(phrase)))).toEqual([]);
});
