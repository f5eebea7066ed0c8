import { join } from "node:path";
import * as v from "valibot";
import type { Check, Goal } from "../checks/check.ts";
import { EmptySolutionError, samePictureCheck } from "../checks/picture/check.ts";
import { CheckFailed } from "../checks/run.ts";
import { blame, evaluate } from "./check/evaluate.ts";
import { readModules } from "./check/modules.ts";
import { Watchdog } from "./check/watchdog.ts";
import { linkedInputs } from "./exercise-files.ts";
import { CourseError } from "./faults.ts";
import { isFile, namesIn } from "./files.ts";

const TEXT = v.object({ en: v.string(), zh: v.optional(v.string()) });
const WORDS = v.union([TEXT, v.object({ key: v.string() })]);
const CHECK = v.object({
  goals: v.pipe(v.array(v.object({ title: TEXT, test: v.function() })), v.nonEmpty()),
});

/** An exercise's check. Whatever goes wrong in it, now or later, is a `CourseError`. */
export async function loadCheck(exerciseFolder: string): Promise<Check> {
  const path = join(exerciseFolder, "check.ts");
  if (!isFile(path)) {
    const misnamed = namesIn(exerciseFolder).find((name) =>
      /^checks?\.m?[jt]s(\.txt)?$/i.test(name),
    );
    if (misnamed) throw new CourseError(join(exerciseFolder, misnamed), "must be named check.ts.");
    return defaultCheck(exerciseFolder);
  }

  const modules = await readModules(exerciseFolder);
  const watchdog = new Watchdog(path);
  const guard = (goal: Goal): Goal => ({
    title: goal.title,
    test: (tools) =>
      watchdog.test(goal, tools).catch((error) => {
        if (!(error instanceof CheckFailed)) throw blame(error, path, modules);
        if (v.is(WORDS, error.failure.message)) throw error;
        const { line } = blame(error, path, modules);
        throw new CourseError(path, '`fail` needs its words as { en: "…" }.', line);
      }),
  });
  try {
    const exports = await evaluate(path, modules, (each) => watchdog.guardFor(each));
    const check = checkShape(path, exports.default);
    return { ...check, goals: check.goals.map(guard) };
  } catch (error) {
    throw blame(error, path, modules);
  }
}

function defaultCheck(exerciseFolder: string): Check {
  const check = samePictureCheck([linkedInputs(exerciseFolder)]);
  const [{ title, test }] = check.goals;
  function blameSolution(error: unknown): never {
    if (!(error instanceof EmptySolutionError)) throw error;
    throw new CourseError(
      join(exerciseFolder, "solution.ts"),
      "draws nothing and prints nothing to compare with, so the exercise needs a check.ts.",
    );
  }
  return { ...check, goals: [{ title, test: (tools) => test(tools).catch(blameSolution) }] };
}

function checkShape(path: string, exported: unknown): Check {
  const advice =
    'Write: export default defineCheck({ goals: [{ title: { en: "…" }, async test({ run }) { … } }] })';
  if (exported === undefined) throw new CourseError(path, `has no default export. ${advice}`);
  const [issue] = v.safeParse(CHECK, exported).issues ?? [];
  if (issue)
    throw new CourseError(
      path,
      `\`${v.getDotPath(issue) ?? "default"}\` is missing or of the wrong kind. ${advice}`,
    );
  return exported as Check;
}
