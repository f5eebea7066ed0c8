// The sketches that a student makes and names. Each has a random id, so a new name keeps its
// address, and restoring a file from another computer never mistakes one sketch for another.
import { LAB_ROLES, type LabListing } from "../course/course.ts";
import { findLanguage, LANGUAGE_IDS, LANGUAGES, type LanguageId } from "../languages/list.ts";
import { StudentError } from "../messages/message.ts";
import { draftKey, parseDraftKey, sketchIdsOf, type Source } from "./drafts.ts";
import { decodeFile } from "./envelope.ts";
import { safeName } from "./hand-in.ts";
import { randomId } from "./schemas.ts";
import { NO_WORK, SKETCH_PREFIX, type Work } from "./work.ts";
import type { Workbook } from "./workbook.ts";

/** With a record for each language, they leave most of a hand-in file's 1,000 to the lessons. */
const MOST_SKETCHES = 100;
const MOST_NAME_CHARACTERS = 50;
/** As much as a link holds. */
const MOST_FILE_CHARACTERS = 100_000;

/** An id from a file may hold anything, and only these can stand in an address as they are. */
const ID = new RegExp(`^${SKETCH_PREFIX}[\\w-]+$`);

export interface NamedSketch {
  id: string;
  /** Empty if it has lost its name, as when one tab edits it at the moment that another deletes it. */
  name: string;
  /** Present if it is entered in the maze lab. */
  role?: LabListing["role"];
}

export function isNamedSketch(id: string): boolean {
  return ID.test(id);
}

export function readSketch(book: Workbook, id: string): NamedSketch {
  const { name = "", lab } = book.read(id);
  return { id, name: cut(tidy(name)), role: LAB_ROLES.find((role) => role === lab) };
}

/** By name, with "Tree 2" before "Tree 10". */
export function listSketches(book: Workbook): NamedSketch[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return sketchIdsOf(Object.fromEntries(book.allWork()))
    .filter(isNamedSketch)
    .map((id) => readSketch(book, id))
    .sort((a, b) => compare(a.name, b.name));
}

/** Returns its id. Throws a `StudentError` if the name will not do, or there are too many. */
export function createSketch(book: Workbook, name: string, source?: Source): string {
  if (listSketches(book).length >= MOST_SKETCHES)
    throw new StudentError("sketches.tooMany", { most: MOST_SKETCHES });
  const id = SKETCH_PREFIX + randomId();
  renameSketch(book, id, name);
  if (source) book.replaceCode(draftKey(id, source.language), source.code);
  return id;
}

/** Throws a `StudentError` if the name is empty, too long or another sketch's. */
export function renameSketch(book: Workbook, id: string, typed: string): void {
  const name = tidy(typed);
  if (name === "") throw new StudentError("sketches.needsName");
  if (cut(name) !== name)
    throw new StudentError("sketches.longName", { most: MOST_NAME_CHARACTERS });
  if (namesBeside(book, id).has(name.toLowerCase()))
    throw new StudentError("sketches.nameTaken", { name });
  book.update(id, { name });
}

/** Copies the drafts and inputs, but no history. `open` is the draft in sight, which may be a starter. */
export function copySketch(book: Workbook, original: string, name: string, open: Source): string {
  const id = createSketch(book, name, open);
  for (const language of LANGUAGE_IDS.filter((each) => each !== open.language)) {
    const { code } = book.read(draftKey(original, language));
    if (code !== undefined) book.replaceCode(draftKey(id, language), code);
  }
  const { seed, params, answers, maze } = book.read(original);
  book.update(id, { seed, params, answers, maze });
  book.noteLanguage(id, open.language);
  return id;
}

/** The wanted name, cut to fit, and numbered if a sketch other than `id` has it. */
export function freeName(book: Workbook, wanted: string, id?: string): string {
  const taken = namesBeside(book, id);
  let name = cut(tidy(wanted));
  // "Tree 2" is followed by "Tree 3", but "Maze 2026" by "Maze 2026 2".
  const [, stem, count = "1"] = /^(.*?)(?: (\d\d?))?$/.exec(name)!;
  for (let n = Number(count) + 1; taken.has(name.toLowerCase()); n++)
    name = `${cut(stem, MOST_NAME_CHARACTERS - ` ${n}`.length)} ${n}`;
  return name;
}

/** For sketches that have just come back, from a file or by Undo, to find their names taken. */
export function numberNamesakes(book: Workbook, ids: string[]): void {
  // A file can hold more than the limit, and each of these looks at all the others.
  for (const id of ids.filter(isNamedSketch).slice(0, MOST_SKETCHES)) {
    const { name } = readSketch(book, id);
    const free = name && freeName(book, name, id);
    if (free !== name) book.update(id, { name: free });
  }
}

function namesBeside(book: Workbook, id?: string): Set<string> {
  const others = listSketches(book).filter((sketch) => sketch.id !== id);
  return new Set(others.map(({ name }) => name.toLowerCase()));
}

/** One line, without the marks that are unseen or turn the text around them backwards. */
function tidy(name: string): string {
  return name
    .normalize()
    .replace(/[\p{Bidi_Control}\u200b]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function cut(name: string, most = MOST_NAME_CHARACTERS): string {
  return [...name.slice(0, 2 * most)].slice(0, most).join("").trim();
}

/** Remembers each sketch as it was last seen, so that it can come back whichever tab deletes it. */
export class Trash {
  readonly #seen = new Map<string, { sketch: NamedSketch; records: Map<string, Work> }>();

  constructor(private readonly book: Workbook) {
    // The next student must not be offered the last one's work.
    book.onForget(() => this.#seen.clear());
  }

  /** Call after each change to the workbook. Returns the sketches that have gone. */
  look(): NamedSketch[] {
    const present = new Set<string>();
    for (const [key, work] of this.book.allWork()) {
      const { id } = parseDraftKey(key);
      if (!isNamedSketch(id)) continue;
      present.add(id);
      const seen = this.#seen.get(id) ?? { sketch: { id, name: "" }, records: new Map() };
      // Another tab's deletion arrives a record at a time, so those that have gone are kept.
      seen.records.set(key, work);
      if (this.book.read(id) !== NO_WORK) seen.sketch = readSketch(this.book, id);
      this.#seen.set(id, seen);
    }
    return [...this.#seen.values()]
      .map(({ sketch }) => sketch)
      .filter(({ id }) => !present.has(id));
  }

  /** Never refused, even if that makes more sketches than the limit. */
  putBack(id: string): void {
    this.book.putBack([...(this.#seen.get(id)?.records ?? [])]);
    numberNamesakes(this.book, [id]);
  }
}

/** The language that a file's ending names, in capitals or not. */
export function languageOfSketchFile({ name }: File): LanguageId | undefined {
  return findLanguage(/\.(\w+)$/.exec(name)?.[1].toLowerCase());
}

/** Throws a `StudentError` that names the cause. The name is the file's, and may be empty. */
export async function readSketchFile(
  file: File,
  offered: LanguageId[],
): Promise<Source & { name: string }> {
  const language = languageOfSketchFile(file);
  if (!language) throw new StudentError("sketches.otherEnding");
  if (!offered.includes(language))
    throw new StudentError("sketches.notOffered", { language: LANGUAGES[language].name });

  const tooLarge = new StudentError("sketches.largeFile", { most: MOST_FILE_CHARACTERS });
  // No character takes over four bytes, not even a line's end in UTF-16. One more is the BOM.
  if (file.size > 4 * (MOST_FILE_CHARACTERS + 1)) throw tooLarge;
  const code = (await decodeFile(file)).replace(/\r\n?/g, "\n");
  if (code.includes("\0")) throw new StudentError("sketches.notText");
  if (code.length > MOST_FILE_CHARACTERS) throw tooLarge;
  if (code.trim() === "") throw new StudentError("sketches.emptyFile");
  return { name: tidy(file.name.replace(/\.\w+$/, "")), language, code };
}

export function sketchFileName(name: string, language: LanguageId): string {
  return `${safeName(name) || "sketch"}.${LANGUAGES[language].extension}`;
}
