// What all our files share: JSON that starts with its format and version, and ends with a checksum.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { StudentError, type MessageKey } from "../messages/message.ts";
import { checksumOf } from "./checksum.ts";

/** How a zip archive starts. */
export const ZIP_SIGNATURE = "PK\x03\x04";
const START = /^\s*\{\s*"format"\s*:\s*"turtle-maze-(work|exercises|feedback)"/;

export interface Format<T> {
  name: "work" | "exercises" | "feedback";
  /** The newest. The schema reads the older ones too. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  mostMegabytes: number;
  /** What to say of a file that is none of ours, of a zip archive, and of one that is too large. */
  refusals: Record<"foreign" | "zipped" | "tooLarge", MessageKey>;
}

export function writeEnvelope<T>({ name, version }: Format<T>, fields: object, indent = 2): string {
  const content = { format: `turtle-maze-${name}`, version, ...fields };
  const checksum = checksumOf(JSON.stringify(content));
  return `${JSON.stringify({ ...content, checksum }, null, indent)}\n`;
}

/** Throws a `StudentError` that names the cause. */
export function readEnvelope<T>({ name, version, schema, refusals }: Format<T>, text: string): T {
  const trimmed = text.trim();
  if (trimmed === "") throw new StudentError("file.empty");
  if (text.startsWith(ZIP_SIGNATURE)) throw new StudentError(refusals.zipped);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), trimmed).output;
  const envelope = v.looseObject({
    format: v.literal(`turtle-maze-${name}`),
    version: v.pipe(v.number(), v.minValue(1)),
  });
  if (!v.is(envelope, json)) {
    const found = formatOfText(trimmed);
    if (!found) throw new StudentError(refusals.foreign);
    throw new StudentError(found === name ? "file.damaged" : `file.holds.${found}`);
  }
  if (json.version > version) throw new StudentError("file.newer");

  const { checksum, ...content } = json;
  const parsed = v.safeParse(schema, content, { abortEarly: true });
  if (!parsed.success || !matches(checksum, content)) throw new StudentError("file.damaged");
  return parsed.output;
}

/** The text of a file that is not too large for its format. */
export async function textOf<T>(format: Format<T>, file: Blob): Promise<string> {
  const { mostMegabytes: most, refusals } = format;
  if (file.size > most * 2 ** 20) throw new StudentError(refusals.tooLarge, { most });
  return decodeFile(file);
}

/** The format that a file starts as, whatever its name and the state of the rest. */
export async function formatOf(file: Blob): Promise<Format<unknown>["name"] | undefined> {
  return formatOfText(await decodeFile(file.slice(0, 400)).catch(() => ""));
}

function formatOfText(text: string): Format<unknown>["name"] | undefined {
  return START.exec(text)?.[1] as Format<unknown>["name"] | undefined;
}

/** Notepad and PowerShell can save UTF-16, which `file.text()` would read as UTF-8. */
export async function decodeFile(file: Blob): Promise<string> {
  try {
    return legacyHookDecode(await file.arrayBuffer());
  } catch {
    throw new StudentError("file.unreadable");
  }
}

/** The sum is of the values, so that spacing and line endings do not count. */
function matches(checksum: unknown, content: object): boolean {
  try {
    return checksum === checksumOf(JSON.stringify(content));
  } catch {
    // Nested too deeply to be written again.
    return false;
  }
}
