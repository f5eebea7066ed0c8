import { printAlike } from "../../languages/spelling.ts";
import { goalMessages } from "../../messages/catalogue/goals.ts";
import { message, StudentError } from "../../messages/message.ts";
import type { Check } from "../check.ts";
import type { Run } from "../run.ts";
import type { Case } from "../verdict.ts";
import { findLineFault, findPictureFault, isBlank } from "./compare.ts";
import type { PictureFault } from "./items.ts";

/** Asks for the solution's picture in each case, or its printed lines if it never draws. */
export function samePictureCheck(cases: Case[] = [{}]): Check {
  return {
    manyRightDrawings: false,
    goals: [
      {
        title: goalMessages["goal.sameResult"],
        async test({ attempt, reference }) {
          const solutionRuns: Run[] = [];
          for (const inputs of cases) solutionRuns.push(await reference(inputs));
          const draws = !solutionRuns.every(isBlank);
          // Every sketch would match such a solution.
          if (!draws && solutionRuns.flatMap(printedLines).length === 0)
            throw new StudentError("examples.emptySolution");

          for (const wanted of solutionRuns) {
            // Only the result matters, so a sketch need not read the inputs.
            const run = await attempt(wanted.inputs);
            if (run.trace.status !== "done") run.checkFinished();
            const fault = draws ? findPictureFault(run, wanted) : findPrintFault(run, wanted);
            if (fault) run.fail(fault.words, fault.spots);
          }
        },
      },
    ],
  };
}

/** The part of `samePictureCheck` that is about where the lines are. */
export function checkSamePicture(run: Run, solution: Run): void {
  const fault = findLineFault(run, solution);
  if (fault) run.fail(fault.words, fault.spots);
}

function findPrintFault(run: Run, solution: Run): PictureFault | undefined {
  const [printed, wanted] = [printedLines(run), printedLines(solution)];
  const longer = printed.length > wanted.length ? printed : wanted;
  const isRight = (n: number): boolean =>
    n in printed &&
    n in wanted &&
    printAlike([run.language, printed[n]], [solution.language, wanted[n]]);
  const i = longer.findIndex((_, n) => !isRight(n));
  if (i < 0) return undefined;
  const values = { number: i + 1, printed: printed[i] ?? "", wanted: wanted[i] ?? "" };
  if (i >= printed.length) return { words: message("check.missingPrint", values) };
  return { words: message(i < wanted.length ? "check.wrongPrint" : "check.extraPrint", values) };
}

/** The lines as they look in the console, where white space at the end cannot be seen. */
function printedLines({ output }: Run): string[] {
  const text = output.join("\n").trimEnd();
  return text === "" ? [] : text.split("\n").map((line) => line.trimEnd());
}
