import { readMadeMaze } from "../../checks/made-maze.ts";
import { writeMazeFile } from "../../maze/file/write.ts";
import { isSameMaze, type SquareMaze } from "../../maze/squares.ts";
import type { FinishedRun } from "../../languages/sketch.ts";
import type { Inputs } from "../../engine/request.ts";
import { download } from "../common/download.ts";
import { showNotice } from "../common/notice.tsx";
import { say } from "../common/say.ts";

/** Saves the maze of the finished picture, wherever the timeline stands, or says why there is none. */
export function exportMaze(name: string, { trace, inputs }: FinishedRun): void {
  const made = readMadeMaze(trace);
  if ("key" in made) return showNotice(say(made));
  const text = writeMazeFile(withChosenEnds(made, inputs));
  download(`${name}.txt`, new Blob([text], { type: "text/plain" }));
}

/** Paint does not show ends, so a painted copy of the student's own maze takes that maze's. */
function withChosenEnds(made: SquareMaze, { maze: chosen }: Inputs): SquareMaze {
  if (typeof chosen !== "object") return made;
  return isSameMaze({ ...made, entrance: chosen.entrance, exit: chosen.exit }, chosen)
    ? chosen
    : made;
}
