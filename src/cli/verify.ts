import { join } from "node:path";
import runtime from "virtual:runtime";
import { readCourse } from "../course/read-course.ts";
import { PACKAGE_FOLDER } from "../node/files.ts";
import { createNodeHost } from "../node/host.ts";
import { checkFolder } from "./usage.ts";

export async function verifyCommand(folder: string | undefined): Promise<void> {
  const course = checkFolder(folder ?? join(PACKAGE_FOLDER, "lessons"));
  const { lessons } = await readCourse(course, createNodeHost(runtime));
  console.log(`Read ${lessons.size} lessons.`);
}
