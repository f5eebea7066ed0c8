import { unzipSync, type Unzipped, type UnzipFileInfo } from "fflate";
import { StudentError } from "../messages/message.ts";
import { isHandInFile, ZIP_SIGNATURE } from "../workbook/hand-in.ts";

/** In the table, and so in one archive. */
export const MOST_FILES = 300;
/** Of one archive, both packed and unpacked. */
const MOST_MEGABYTES = 64;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
/** Folders, and the hidden files that macOS and Windows put in them. */
const CLUTTER = /\/$|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$/;

/** The files in a zip archive, or else the file itself. Throws a `StudentError` that names the cause. */
export async function filesIn(file: File): Promise<File[]> {
  if (!(await isArchive(file))) return [file];
  if (file.size > MOST_BYTES) throw tooLarge();
  const files = Object.entries(await unzip(file)).map(([path, bytes]) => new File([bytes], path));
  const areHandIns = await Promise.all(files.map(isHandInFile));
  // A Word document is a zip archive too, and its parts should not fill the table.
  if (!areHandIns.includes(true)) throw new StudentError("class.zip.noWork");
  return files;
}

async function isArchive(file: File): Promise<boolean> {
  const start = file.slice(0, ZIP_SIGNATURE.length).text();
  return (await start.catch(() => "")) === ZIP_SIGNATURE;
}

/** The limits are tested before each file is unpacked, and none can outgrow its stated size. */
async function unzip(archive: File): Promise<Unzipped> {
  const paths = new Set<string>();
  let bytes = 0;
  function admit({ name, size, originalSize }: UnzipFileInfo): boolean {
    if (CLUTTER.test(name)) return false;
    // The later one would silently take the place of the earlier.
    if (paths.has(name)) throw new StudentError("class.zip.sameName", { name: name.slice(0, 80) });
    paths.add(name);
    bytes += Math.max(size, originalSize);
    if (paths.size > MOST_FILES) throw new StudentError("class.zip.tooMany", { most: MOST_FILES });
    if (bytes > MOST_BYTES) throw tooLarge();
    return true;
  }
  try {
    return unzipSync(new Uint8Array(await archive.arrayBuffer()), { filter: admit });
  } catch (error) {
    throw error instanceof StudentError ? error : new StudentError("class.zip.damaged");
  }
}

function tooLarge(): StudentError {
  return new StudentError("class.zip.tooLarge", { most: MOST_MEGABYTES });
}
