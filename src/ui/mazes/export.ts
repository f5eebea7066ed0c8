import { readMadeMaze } from "../../checks/made-maze.ts";
import { writeMazeFile } from "../../maze/file/write.ts";
import type { Trace } from "../../trace/trace.ts";
import { download } from "../common/download.ts";
import { showNotice } from "../common/notice.tsx";

/** Saves the maze of the finished picture, wherever the timeline stands, or says why there is none. */
export function exportMaze(name: string, trace: Trace): void {
  const made = readMadeMaze(trace);
  if ("key" in made) showNotice(made);
  else download(`${name}.txt`, new Blob([writeMazeFile(made)], { type: "text/plain" }));
}
