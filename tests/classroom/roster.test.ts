import { expect, test } from "vitest";
import { fileOf, latest, rosterOf } from "./class.ts";

// The starter of "b" is `g();`.
test.each([
  ["typescript", "b", "\n  g();  \r\n", []],
  ["python", "#python:b", "\ng();  \r\n\n", []],
  ["python", "#python:b", " \n", []],
  ["python", "#python:b", "    g();", [latest("    g();", "python")]],
])("in %s, %s of %j is work only if it means something new", async (_, key, code, attempts) => {
  const { students } = await rosterOf(fileOf("Ann", { [key]: code }));
  expect(students[0].attempts.get("b") ?? []).toEqual(attempts);
});
