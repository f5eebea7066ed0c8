import { course } from "virtual:course";
import { StudentError } from "../../messages/message.ts";
import { shorten } from "../../messages/text.ts";
import { createSketch, freeName, readSketchFile } from "../../workbook/named-sketches.ts";
import { showNotice } from "../common/notice.tsx";
import { phrase, say } from "../common/say.tsx";
import type { WorkStorage } from "../common/storage.ts";
import { sketchLink } from "./sketch.ts";

const MOST_REFUSALS_SHOWN = 3;

/** Makes a new sketch of each file, goes to the first, and says why any were not opened. */
export async function openSketchFiles(storage: WorkStorage, files: File[]): Promise<void> {
  const opened: string[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    try {
      const { name, ...source } = await readSketchFile(file, course.languages);
      const wanted = name || phrase("sketches.untitled");
      opened.push(storage.change((book) => createSketch(book, freeName(book, wanted), source)));
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      const values = { file: shorten(file.name, 60), why: say(error.detail) };
      refusals.push(phrase("sketches.refusedFile", values));
    }
  }
  if (opened.length > 0) {
    location.hash = sketchLink(opened[0]);
    // A change of address dismisses any notice.
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  const more = refusals.splice(MOST_REFUSALS_SHOWN);
  if (more.length > 0) refusals.push(phrase("sketches.moreRefused", { count: more.length }));
  if (refusals.length > 0) showNotice(refusals.join("\n"));
}
