import { NoVerdict } from "../checks/verdict.ts";
import { sentenceFor, titleOfGoal } from "../checks/wording.ts";
import { loadCheck } from "../course/check/load.ts";
import { filesOf } from "../course/exercise-files.ts";
import { findExercises } from "../course/files.ts";
import { repeatedId } from "../course/layout.ts";
import { solutionAt } from "../course/running.ts";
import { createNodeHost } from "../hosts/node.ts";
import { languageOfFile } from "../languages/list.ts";
import { prepareSketch, type Sketch } from "../languages/sketch.ts";
import { message } from "../messages/message.ts";
import type { Warning } from "../trace/trace.ts";
import { oneForEachPlace } from "../trace/warnings.ts";
import { describeWarning, listWarnings } from "./report.ts";
import { courseFolderFor, readGivenFile, UsageError } from "./usage.ts";
import runtimes from "virtual:runtimes";

const SIGNS = { met: "✓", failed: "✗", untried: "·" };

interface Options {
  course?: string;
  json?: boolean;
}

export async function checkCommand(id: string, file: string, options: Options): Promise<void> {
  const folder = findExercise(id, courseFolderFor(options.course));
  const host = createNodeHost(runtimes);
  const sketch = prepareSketch(host, languageOfFile(file), readGivenFile(file));
  let warnings: Warning[] = [];
  const student: Sketch = async (inputs, probes) => {
    const trace = await sketch(inputs, probes);
    warnings = oneForEachPlace([...warnings, ...trace.warnings]);
    return trace;
  };
  const solution = solutionAt(filesOf(folder).solution, host, "en");
  const { goals, failure } = await (
    await loadCheck(folder)
  )
    .judge(student, solution)
    .catch((error) => {
      if (options.json && error instanceof NoVerdict)
        console.log(JSON.stringify({ passed: false, checked: false, message: error.message }));
      throw error;
    });
  const sentence = sentenceFor(failure ?? { message: message("check.passed") }, "en");

  if (options.json) {
    const listed = goals.map(({ title, state }) => ({
      title: titleOfGoal(title, languageOfFile(file), "en"),
      state,
    }));
    const where = failure && {
      case: failure.inputs,
      spots: failure.spots,
      line: failure.place?.line,
    };
    console.log(
      JSON.stringify({
        passed: !failure,
        message: sentence,
        goals: listed,
        warnings: listWarnings(warnings),
        ...where,
      }),
    );
  } else {
    for (const { title, state } of goals)
      console.log(`${SIGNS[state]} ${titleOfGoal(title, languageOfFile(file), "en")}`);
    console.log(sentence);
    for (const warning of failure ? warnings : []) console.log(describeWarning(warning, file));
  }
  if (failure) process.exitCode = 1;
}

function findExercise(id: string, course: string): string {
  const exercises = findExercises(course);
  const [folder, duplicate] = exercises.filter(([each]) => each === id).map(([, path]) => path);
  if (duplicate) throw repeatedId(duplicate, folder);
  if (folder) return folder;
  const known = exercises.map(([each]) => each).join(", ") || "none";
  throw new UsageError(`there is no exercise "${id}". The course has: ${known}`);
}
