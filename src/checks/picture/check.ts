import { goalMessages } from "../../messages/catalogue/goals.ts";
import type { Check } from "../check.ts";
import type { Case } from "../verdict.ts";
import type { Run } from "../run.ts";
import { choosesColors, findColorFault } from "./color.ts";
import type { PictureFault } from "./fault.ts";
import { findShapeFault } from "./shape.ts";

/** The check of an exercise that has no check.ts: the solution's picture, in each case. */
export function samePictureCheck(cases: Case[] = [{}]): Check {
  return {
    manyRightDrawings: false,
    goals: [
      {
        title: goalMessages["goal.samePicture"],
        async test({ attempt, reference }) {
          for (const inputs of cases) {
            const wanted = await reference(inputs);
            // Only the picture matters, so a sketch need not read the inputs.
            const run = await attempt(inputs);
            if (run.trace.status !== "done") run.checkFinished();
            const fault = findPictureFault(run, wanted);
            if (fault) run.fail(fault.words, fault.spots);
          }
        },
      },
    ],
  };
}

/** Colour counts only if the reference chooses any. */
export function findPictureFault(run: Run, reference: Run): PictureFault | undefined {
  return (
    findShapeFault(run, reference) ??
    (choosesColors(reference) ? findColorFault(run, reference) : undefined)
  );
}
