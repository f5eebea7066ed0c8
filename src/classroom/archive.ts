import { unzipSync, type UnzipFileInfo, type Unzipped } from "fflate";
import * as v from "valibot";
import { StudentError } from "../messages/message.ts";
import { decodeFile, formatOf, ZIP_SIGNATURE } from "../workbook/envelope.ts";
import { HAND_IN_ENDING } from "../workbook/hand-in.ts";

/** The most that the table takes, and so the most in one archive. */
export const MOST_FILES = 300;
/** Allows for the extra files that a learning platform adds for each student. */
const MOST_ARCHIVED_FILES = 5 * MOST_FILES;
/** Of one archive, both packed and unpacked. */
const MOST_MEGABYTES = 64;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
/** Folders, and the hidden files that macOS and Windows put in them. */
const CLUTTER = /\/$|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$/;

/**
 * The files in a zip archive that may be students' work, and the others, or else the file itself.
 * Throws a `StudentError` that names the cause.
 */
export async function filesIn(file: File): Promise<{ work: File[]; others: File[] }> {
  if (!(await isArchive(file))) return { work: [file], others: [] };
  if (file.size > MOST_BYTES) throw tooLarge();
  const work: File[] = [];
  const others: File[] = [];
  for (const [path, bytes] of Object.entries(await unzip(file))) {
    const each = new File([bytes], path);
    if (await mayBeWork(each)) work.push(each);
    else others.push(each);
  }
  // A Word document is a zip archive too.
  if (work.length === 0) throw new StudentError("class.zip.noWork");
  if (work.length > MOST_FILES) throw tooMany(MOST_FILES);
  return { work, others };
}

/** Damaged work must be reported and not skipped, so a file's name counts as well as its content. */
async function mayBeWork(file: File): Promise<boolean> {
  const name = file.name.toLowerCase();
  if (name.endsWith(HAND_IN_ENDING) || name.endsWith(".zip") || (await formatOf(file))) return true;
  if (!name.endsWith(".json")) return false;
  // A platform's own JSON is whole, and has no checksum.
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await decodeFile(file));
  return (
    !json.success || v.is(v.object({ student: v.string(), checksum: v.string() }), json.output)
  );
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
    if (paths.size > MOST_ARCHIVED_FILES) throw tooMany(MOST_ARCHIVED_FILES);
    if (bytes > MOST_BYTES) throw tooLarge();
    return true;
  }
  try {
    return unzipSync(new Uint8Array(await archive.arrayBuffer()), { filter: admit });
  } catch (error) {
    throw error instanceof StudentError ? error : new StudentError("class.zip.damaged");
  }
}

function tooMany(most: number): StudentError {
  return new StudentError("class.zip.tooMany", { most });
}

function tooLarge(): StudentError {
  return new StudentError("class.zip.tooLarge", { most: MOST_MEGABYTES });
}
