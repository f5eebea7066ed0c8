import runtimes from "virtual:runtimes";
import { verifyCourse } from "../course/verify.ts";
import { createNodeHost } from "../hosts/node.ts";
import { courseFolderFor, noteIfBuiltIn } from "./usage.ts";

export async function verifyCommand(folder: string | undefined): Promise<void> {
  const course = courseFolderFor(folder);
  noteIfBuiltIn(folder);
  // As it was typed, which keeps the faults' paths short.
  const { faults, counts } = await verifyCourse(
    folder ?? course,
    createNodeHost(runtimes),
    (done, total) => showProgress(`Trying exercise ${done + 1} of ${total}…`),
  );
  showProgress("");
  for (const { message } of faults) console.log(`✗ ${message}`);

  const { lesson, exercise, sketch } = counts;
  const tried = `${counted(lesson, "lesson")}, ${counted(exercise, "exercise")} and ${counted(sketch, "sketch", "es")}`;
  console.log(
    faults.length > 0
      ? `\n${counted(faults.length, "fault")} in ${tried}.`
      : `✓ No faults in ${tried}.`,
  );
  if (faults.length > 0) process.exitCode = 1;
}

/** Writes over the last such line, and only on a terminal. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function counted(count: number, noun: string, ending = "s"): string {
  return `${count} ${noun}${count === 1 ? "" : ending}`;
}
