// A set of assignments as a file or a link. Each reader throws a `StudentError` that names the cause.
import { StudentError } from "../messages/message.ts";
import { readEnvelope, textOf, writeEnvelope, type Format } from "../workbook/envelope.ts";
import { safeName } from "../workbook/hand-in.ts";
import { packPayload, unpackPayload } from "../workbook/link.ts";
import { findTooLong, MOST, setSchema, type AssignmentSet } from "./assignment.ts";

const FORMAT: Format<AssignmentSet> = {
  name: "exercises",
  version: 1,
  schema: setSchema,
  mostMegabytes: 32,
  refusals: { foreign: "assigned.foreign", zipped: "file.zipped", tooLarge: "file.tooLarge" },
};

export function writeSet(set: AssignmentSet): string {
  return writeEnvelope(FORMAT, set);
}

export async function readSetFile(file: Blob): Promise<AssignmentSet> {
  return readSet(await textOf(FORMAT, file));
}

export function setFileName({ title, exercises }: AssignmentSet): string {
  const kind = exercises.some(({ solution }) => solution) ? "with solutions" : "exercises";
  return `${safeName(title || exercises[0].title) || "set"} - ${kind}.json`;
}

/** What follows `#/assignment/`. Undefined if the set is too much for a link. */
export function writeSetLink(set: AssignmentSet): string | undefined {
  return packPayload(writeEnvelope(FORMAT, set, 0));
}

export function readSetLink(payload: string): AssignmentSet {
  const { text } = unpackPayload(payload);
  try {
    return readSet(text);
  } catch (error) {
    const { key } = (error as StudentError).detail;
    if (key === "assigned.overLimit") throw error;
    throw new StudentError(key === "file.newer" ? "link.newer" : "link.damaged");
  }
}

function readSet(text: string): AssignmentSet {
  const set = readEnvelope(FORMAT, text);
  const { exercises } = set;
  if (exercises.length > MOST.inSet || exercises.some(findTooLong))
    throw new StudentError("assigned.overLimit", { count: MOST.inSet, most: MOST.text });
  const hasTwins = new Set(exercises.map(({ id }) => id)).size < exercises.length;
  if (hasTwins || exercises.some(({ solution, recorded }) => !solution && !recorded))
    throw new StudentError("file.damaged");
  return set;
}
