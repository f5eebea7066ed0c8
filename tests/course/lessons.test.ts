import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { foldersWith, isSketch } from "../../src/course/files.ts";
import { readLesson } from "../../src/course/read-lesson.ts";
import { readText } from "../../src/course/package.ts";
import { LANGUAGE_IDS } from "../../src/languages/list.ts";
import { inLanguage } from "../../src/languages/passages.ts";
import { host } from "../support/sketch.ts";
import { FOREIGN } from "./foreign-words.ts";

const CHINESE = /\p{Script=Han}/u;

describe.each(foldersWith("lesson.md", "lessons"))("%s", (name) => {
  const folder = join("lessons", name);
  let en, zh;
  beforeAll(async () => {
    en = await readLesson(folder, { host, locale: "en" });
    zh = await readLesson(folder, { host, locale: "zh" });
  });
  const blocksOf = (type, lesson = en) => lesson.blocks.filter((block) => block.type === type);

  test("opens with its picture being drawn, and has an example, a prediction and every exercise", () => {
    expect(blocksOf("figure")[0].plays).toBe(true);
    expect(blocksOf("example").length).toBeGreaterThan(0);
    expect(blocksOf("prediction").length).toBeGreaterThan(0);
    expect(
      blocksOf("exercise")
        .map(({ id }) => id)
        .sort(),
    ).toEqual(foldersWith("task.md", folder).sort());
    for (const { hints } of blocksOf("exercise")) expect([1, 2, 3]).toContain(hints.length);
  });

  test("each exercise opens at a line that its solution replaces", () => {
    for (const { code, firstLineToEdit, solutions } of [en, zh].flatMap((lesson) =>
      blocksOf("exercise", lesson),
    )) {
      for (const language of LANGUAGE_IDS) {
        const line = code[language].split("\n")[firstLineToEdit[language] - 1];
        const solution = solutions.find((each) => each.language === language);
        expect(solution.code.split("\n"), line).not.toContain(line);
      }
    }
  });

  test("has every example, prediction and exercise in every language", () => {
    for (const { id, code } of en.blocks.filter((block) => block.code))
      expect(Object.keys(code), id).toEqual(LANGUAGE_IDS);
  });

  test.each(LANGUAGE_IDS)("a reader of %s meets no other language", (language) => {
    const words = [en, zh]
      .flatMap(({ blocks }) => blocks.flatMap((block) => [block, ...(block.task ?? [])]))
      .flatMap(({ html, caption, title, explanation, hints }) =>
        [html, caption, title, explanation, hints].flat(),
      );
    const seen = inLanguage(words.join("\n"), language).replace(/<[^>]+>/g, "");
    expect(seen.match(FOREIGN[language])).toBeNull();
  });

  test("is the same lesson in Chinese", () => {
    const outline = ({ blocks }) =>
      blocks.map(({ type, id, inputs, hints, solutions }) => [
        type,
        id,
        inputs,
        hints?.length,
        solutions?.length,
      ]);
    expect(outline(zh)).toEqual(outline(en));
    const words = zh.blocks.flatMap((block) => [
      block.html ?? block.caption ?? block.title,
      ...(block.hints ?? []),
    ]);
    for (const text of [zh.title, ...words]) expect(text).toMatch(CHINESE);
  });

  test("every comment that students read has a translation", () => {
    const sketches = readdirSync(folder, { recursive: true }).filter(
      (file) => isSketch(file) && !/check\.ts$|(^|[\\/])(right|wrong|figures)[\\/]/.test(file),
    );
    for (const file of sketches) {
      const untranslated = readText(join(folder, file))
        .replace(/^[ \t]*(\/\/|#)zh= .*\n/gm, "")
        .replace(/^([ \t]*(\/\/|#)(?!zh ).*\n)+([ \t]*(\/\/|#)zh .*\n)+/gm, "")
        .match(file.endsWith(".py") ? /#.*[a-z]{3}.*/g : /\/\/.*[a-z]{3}.*/g);
      expect({ file, untranslated }).toEqual({ file, untranslated: null });
    }
  });
});
