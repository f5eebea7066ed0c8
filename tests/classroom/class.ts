import { EMPTY_ROSTER, readRosterFiles, withFile } from "../../src/classroom/roster.ts";
import { writeHandIn } from "../../src/workbook/hand-in.ts";

export const COLUMNS = [
  {
    id: "a",
    title: { en: "Spiral", zh: "螺旋" },
    lesson: 0,
    starters: ["// Go\nf();", "// 走\nf();"],
  },
  { id: "b", title: { en: "Carve", zh: "挖掘" }, lesson: 1, starters: ["g();", "g();"] },
];

/** Each exercise's work is its code, or a whole record. */
export function handInText(student, work, others = {}) {
  const records = Object.entries(work).map(([id, each]) => [
    id,
    { version: 1, ...(typeof each === "string" ? { code: each } : each) },
  ]);
  return writeHandIn({
    ...{ course: "turtle-maze", student, savedAt: 1_700_000_000_000 },
    ...{ work: Object.fromEntries(records), mazes: [], ...others },
  });
}

export const fileOf = (student, work, others?) =>
  new File([handInText(student, work, others)], "work.json");

export async function rosterOf(...files) {
  const entries = await Promise.all(
    files.map((file) => readRosterFiles(file, "turtle-maze", COLUMNS)),
  );
  return entries.flat().reduce(withFile, EMPTY_ROSTER);
}

export const failed = (message) => ({ state: "failed", met: 2, goals: 6, fault: { message } });

export const latest = (code, language = "typescript") => ({ language, code, version: "latest" });
