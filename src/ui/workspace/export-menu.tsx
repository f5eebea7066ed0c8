import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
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
import { LatestTask } from "../common/latest-task.ts";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import { phrase, say } from "../common/say.tsx";
import type { Session } from "../session/session.ts";
import { Bitmap } from "../stage/bitmap.ts";
import { CanvasSurface } from "../stage/canvas-surface.ts";
import type { Subject } from "./export-animation.ts";
import { findEarlierRun } from "./session-scene.ts";

/** Pixels to each of an SVG's: enough for each cell of a 500×500 maze to show. */
const PNG_SCALE = 4;

export function ExportMenu({ session }: { session: Session }): JSX.Element {
  const { draft, runner, calls } = session;
  const animation = useAnimationExport();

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

  function animatePicture(name: string, { trace }: FinishedRun): void {
    if (!calls.hasPicture.value) return showNotice(phrase("animation.noPicture"));
    animation.start(`${name}.gif`, { session, trace });
  }

  function animateTree(): void {
    animation.start(`${nameOf(runner.shown.value)}-calls.gif`, { session });
  }

  function treeItems(): JSX.Element {
    const isEmpty = calls.isLoading.value || calls.tree.value.start.length === 0;
    return (
      <>
        <button disabled={isEmpty} onClick={() => saveTree("png")}>
          {phrase("tree.exportPng")}
        </button>
        <button disabled={isEmpty} onClick={() => saveTree("svg")}>
          {phrase("tree.exportSvg")}
        </button>
        <button disabled={isEmpty} onClick={animateTree}>
          {phrase("animation.exportTree")}
        </button>
      </>
    );
  }

  const pictureItems = (
    <>
      <button onClick={() => save(exportPng)}>{t("ui.exportPng")}</button>
      <button onClick={() => save(exportSvg)}>{t("ui.exportSvg")}</button>
      <button onClick={() => save(animatePicture)}>{phrase("animation.export")}</button>
      <button onClick={() => save(exportMaze)}>{t("ui.exportMaze")}</button>
    </>
  );
  return (
    <>
      <Menu content={t("ui.export")}>
        {calls.view.value === "tree" ? treeItems() : pictureItems}
      </Menu>
      {animation.share !== undefined && (
        <div class="banner export-progress">
          <span role="alert">{phrase("animation.making")}</span>
          <progress aria-label={phrase("animation.making")} value={animation.share} />
          <button onClick={animation.cancel}>{t("ui.cancel")}</button>
        </div>
      )}
    </>
  );
}

interface AnimationExport {
  /** How much of the animation is made, from 0 to 1, while one is under way. */
  share?: number;
  start(file: string, subject: Subject): void;
  cancel(): void;
}

/** Makes one animation at a time, while the student goes on working. Leaving the sketch cancels it. */
function useAnimationExport(): AnimationExport {
  const task = useMemo(() => new LatestTask(), []);
  const share = useSignal<number | undefined>(undefined);
  useEffect(() => cancel, []);

  function cancel(): void {
    task.cancel();
    share.value = undefined;
  }

  function start(file: string, subject: Subject): void {
    share.value = 0;
    task
      .start(async (signal) => {
        const { makeAnimation } = await import("./export-animation.ts");
        const gif = await makeAnimation(subject, signal, (made) => (share.value = made));
        download(file, gif);
        share.value = undefined;
      })
      .catch((error) => {
        console.error(error);
        share.value = undefined;
        showNotice(phrase("animation.failed"));
      });
  }

  return { share: share.value, start, cancel };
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
