import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_FOLDER, readFiles, writeFiles } from "../course/package.ts";
import { describeFileError } from "./usage.ts";

export function newCommand(folder: string, { fromBuiltIn }: { fromBuiltIn?: boolean }): void {
  try {
    copyCourse(fromBuiltIn ? "lessons" : "template", folder);
  } catch (cause) {
    throw new Error(`cannot make a course in ${folder}: ${describeFileError(cause)}`, { cause });
  }

  const course = /[^\p{L}\p{N}_./\\:-]/u.test(folder) ? `"${folder}"` : folder;
  const first = fromBuiltIn ? join(folder, "course.md") : join(folder, "01-shapes", "lesson.md");
  console.log(`Made a course in ${folder}. Start with ${first}.

  Preview it as you edit:  turtle-maze serve ${course}
  Try every sketch:        turtle-maze verify ${course}
  Publish it:              turtle-maze build ${course} --out site

The guide is ${join(PACKAGE_FOLDER, "docs", "your-own-course.md")}`);
}

function copyCourse(original: string, folder: string): void {
  // Hidden files, such as .git and .DS_Store, are no part of a course.
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith(".")))
    throw new Error("the folder is not empty. Choose a new name.");
  const files = readFiles(join(PACKAGE_FOLDER, original));
  // Courses on one host share the browser's storage, so no two may have the same id.
  files.set("course.json", `{ "id": "${randomUUID()}" }\n`);
  writeFiles(folder, files);
}
