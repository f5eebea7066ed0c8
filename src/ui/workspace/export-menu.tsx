import type { JSX } from "preact";
import { readMadeMaze } from "../../checks/made-maze.ts";
import type { Inputs } from "../../engine/request.ts";
import type { FinishedRun } from "../../languages/sketch.ts";
import { writeMazeFile } from "../../maze/file/write.ts";
import { isSameMaze, type SquareMaze } from "../../maze/squares.ts";
import { boundsOf, exportScaleOf, middleOf, sizeOf } from "../../picture/bounds.ts";
import { paintPicture } from "../../picture/paint-picture.ts";
import { toSvg } from "../../picture/svg.ts";
import { backgroundAt } from "../../trace/ink.ts";
import { cssColor } from "../../turtle/colors.ts";
import { Menu } from "../common/buttons.tsx";
import { download } from "../common/download.ts";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import { phrase, say } from "../common/say.tsx";
import type { Session } from "../session/session.ts";
import { Bitmap } from "../stage/bitmap.ts";
import { CanvasSurface } from "../stage/canvas-surface.ts";
import { findEarlierRun } from "./session-scene.ts";

/** Pixels to each of an SVG's: enough for each cell of a 500×500 maze to show. */
const PNG_SCALE = 4;

export function ExportMenu({ session }: { session: Session }): JSX.Element {
  const { draft, runner, calls } = session;

  /** While the last good picture is on the stage, behind a failed run, that is the one to save. */
  function save(exporter: (name: string, run: FinishedRun, count: number) => void): void {
    const { isAtEnd, position, trace } = runner.player;
    const earlier = isAtEnd.value ? findEarlierRun(session, trace.value) : undefined;
    if (earlier) showNotice(t("ui.exportedEarlier"));
    const run = earlier ?? runner.shown.value;
    const count = earlier ? run.trace.marks.kind.length : Math.floor(position.value.ink);
    exporter(nameOf(run), run, count);
  }

  function nameOf({ inputs }: FinishedRun): string {
    const { name = draft.id.replace(/^.*[/#]/, "") } = draft.storage.workOn(draft.id);
    return `${name}-${inputs.seed ?? draft.inputs.value.seed}`;
  }

  async function saveTree(extension: string): Promise<void> {
    const { exportTree } = await import("../call-tree/export.tsx");
    await exportTree(`${nameOf(runner.shown.value)}-calls.${extension}`, session);
  }

  if (calls.view.value === "tree") {
    const isEmpty = calls.isLoading.value || calls.tree.value.start.length === 0;
    return (
      <Menu content={t("ui.export")}>
        <button disabled={isEmpty} onClick={() => saveTree("png")}>
          {phrase("tree.exportPng")}
        </button>
        <button disabled={isEmpty} onClick={() => saveTree("svg")}>
          {phrase("tree.exportSvg")}
        </button>
      </Menu>
    );
  }
  return (
    <Menu content={t("ui.export")}>
      <button onClick={() => save(exportPng)}>{t("ui.exportPng")}</button>
      <button onClick={() => save(exportSvg)}>{t("ui.exportSvg")}</button>
      <button onClick={() => save(exportMaze)}>{t("ui.exportMaze")}</button>
    </Menu>
  );
}

function exportSvg(name: string, { trace }: FinishedRun, count: number): void {
  download(`${name}.svg`, new Blob([toSvg(trace, { count })], { type: "image/svg+xml" }));
}

async function exportPng(name: string, { trace }: FinishedRun, count: number): Promise<void> {
  const { whole } = boundsOf(trace);
  const { width, height } = sizeOf(whole);
  const { scale, leastWidth } = exportScaleOf(whole);
  const [x, y] = middleOf(whole);
  const size = { width: width * scale, height: height * scale, density: PNG_SCALE };
  const bitmap = new Bitmap({ ...size, scale, x, y, leastWidth });
  const { context } = bitmap;

  context.fillStyle = cssColor(backgroundAt(trace, count));
  context.fillRect(whole.left, whole.bottom, width, height);
  const painting = paintPicture(trace, count, new CanvasSurface(context, leastWidth));
  while (!painting.next().done) {
    bitmap.flush();
    await new Promise((resolve) => setTimeout(resolve));
  }
  context.canvas.toBlob((blob) => blob && download(`${name}.png`, blob));
}

/** Saves the maze of the finished picture, wherever the timeline stands, or says why there is none. */
function exportMaze(name: string, { trace, inputs }: FinishedRun): void {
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
