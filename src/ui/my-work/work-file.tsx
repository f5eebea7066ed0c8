import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { formatOf } from "../../workbook/envelope.ts";
import { fileNameFor, writeHandIn } from "../../workbook/hand-in.ts";
import { handInOf } from "../../workbook/restoring.ts";
import { randomId } from "../../workbook/schemas.ts";
import { download } from "../common/download.ts";
import { localize, t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";

export interface OfferedFile {
  file: File;
  /** Dropped on some other page, and so perhaps by a teacher who only means to read it. */
  isFromElsewhere?: boolean;
}

/** A file that was chosen or dropped, until "My work" has taken it. */
export const fileToRestore = signal<OfferedFile | undefined>(undefined);

/** The same for a file of exercises or feedback. */
export const fileFromTeacher = signal<File | undefined>(undefined);

/** One input takes every kind of file. */
export const FILE_INPUT_ID = "my-work-file";

/** Goes by what a file holds. One that is none of ours is refused as work. */
export async function offerFile(offered: OfferedFile): Promise<void> {
  if (((await formatOf(offered.file)) ?? "work") === "work") fileToRestore.value = offered;
  else fileFromTeacher.value = offered.file;
}

/** Downloads all the work, and returns the file's name. */
export function saveWorkFile(storage: WorkStorage): string {
  const { workbook } = storage;
  workbook.studentId = workbook.studentId ?? randomId();
  const name = fileNameFor(workbook.student);
  const text = writeHandIn({ ...handInOf(workbook), courseTitle: localize(course.title) });
  download(name, new Blob([text], { type: "application/json" }));
  storage.change((book) => book.markSavedToFile());
  return name;
}

export function StorageWarning(): JSX.Element {
  const { storage } = useServices();
  const isOnlyMazes = storage.current.mazes.hasUnsaved && !storage.workbook.hasUnsavedWork;
  return (
    <div class="banner warning" role="alert">
      <span>{t(isOnlyMazes ? "ui.cannotSaveMazes" : "ui.cannotSave")}</span>
      <button onClick={() => saveWorkFile(storage)}>{t("ui.downloadWork")}</button>
    </div>
  );
}
