import { basename } from "node:path";
import type { Host } from "../languages/sketch.ts";
import { cellMovesOf } from "../trace/moves.ts";
import type { Trace } from "../trace/trace.ts";
import { filesOf } from "./exercise-files.ts";
import { Faults, type CourseError } from "./faults.ts";
import { findExercises, foldersWith } from "./files.ts";
import type { Use } from "./page.ts";
import { readCourse } from "./read-course.ts";
import { checkEnded, sketchAt } from "./running.ts";
import { verifyExercise } from "./verify-exercise.ts";

export interface Findings {
  faults: CourseError[];
  counts: { lesson: number; exercise: number; sketch: number };
}

/** Reads a course as a build would, and runs every sketch in it. */
export async function verifyCourse(
  folder: string,
  host: Host,
  onExercise?: (done: number, total: number) => void,
): Promise<Findings> {
  const faults = new Faults();
  const sketches = await verifyLessons(folder, host, faults);
  const exercises = findExercises(folder);
  for (const [i, [, path]] of exercises.entries()) {
    onExercise?.(i, exercises.length);
    for (const judged of await verifyExercise(path, host, faults)) sketches.add(judged.path);
  }
  const lesson = foldersWith("lesson.md", folder).length;
  return {
    faults: faults.all,
    counts: { lesson, exercise: exercises.length, sketch: sketches.size },
  };
}

/** Runs what the lessons link to, on the links' inputs. Returns the paths of those sketches. */
export async function verifyLessons(
  folder: string,
  host: Host,
  faults: Faults,
): Promise<Set<string>> {
  const uses: Use[] = [];
  await readCourse(folder, host, { faults, onUse: (use) => uses.push(use) });

  const sketches = new Set<string>();
  async function run(path: string, { locale, inputs }: Use): Promise<Trace> {
    const trace = await sketchAt(path, host, locale)(inputs);
    sketches.add(path);
    checkEnded(path, trace);
    return trace;
  }
  for (const use of uses.filter(({ role }) => role !== "listing")) {
    const files = use.role === "exercise" ? filesOf(use.path) : undefined;
    if (files) await faults.attempt(() => run(files.starter, use));
    const path = files?.solution ?? use.path;
    await faults.attempt(async () => checkFits(use, basename(path), await run(path, use)));
  }
  return sketches;
}

/** Whether a link asks of a sketch only what the sketch has. */
function checkFits({ inputs, move = 0, blame }: Use, file: string, trace: Trace): void {
  const read = [...trace.params, ...trace.markers].map(({ name }) => name);
  const unread = Object.keys(inputs.params ?? {}).find((name) => !read.includes(name));
  if (unread !== undefined && trace.status === "done")
    throw blame(`sets "${unread}", but ${file} reads no param or marker of that name.`);
  const moves = cellMovesOf(trace).length;
  if (move > moves)
    throw blame(
      `asks about move ${move}, but ${file} makes ${moves} from cell to cell of a board.`,
    );
}
