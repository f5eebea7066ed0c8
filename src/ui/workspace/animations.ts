// What an exported animation shows. It keeps the run that it began with, whatever is edited.
import { boundsOf, sizeOf, spanOf } from "../../picture/bounds.ts";
import { TOP } from "../../trace/call-tree.ts";
import { canPreview } from "../../trace/ink.ts";
import { atEnd } from "../../trace/position.ts";
import { scheduleOf } from "../../trace/schedule.ts";
import { threadAt } from "../../trace/thread.ts";
import type { Trace } from "../../trace/trace.ts";
import { PRINT_THEME } from "../call-tree/drawing.tsx";
import { treeToSvg } from "../call-tree/export.tsx";
import { layOut, type Calls, type Layout } from "../call-tree/layout.ts";
import { callsOf } from "../call-tree/viewport.ts";
import { Player } from "../player/player.ts";
import type { Session } from "../session/session.ts";
import { Compositor } from "../stage/compositor.ts";
import { markersLayer, threadLayer, turtlesLayer } from "../stage/layers.ts";
import { borrowCanvas, type P5 } from "../stage/p5-pool.ts";
import type { Scene } from "../stage/scene.ts";
import { INITIAL_CAMERA, viewOf } from "../stage/view.ts";
import { endsOnMarker } from "./session-scene.ts";

/** In pixels: the height of a usual slide. */
const PICTURE_SIDE = 720;
const TREE_SIZE = { width: 1280, height: 720 };
/** As much of a tree as can be read on a slide. The rest stays folded. */
const TREE_ROOM = { levels: 8, children: 10, calls: 100 };
const TREE_SCALE = { least: 0.8, most: 2 };
const SECONDS_PER_CHANGE = 0.6;

export interface Animation {
  /** How long it takes at normal speed. */
  seconds: number;
  /** The frame at a share of that time, from 0 to 1. All are of one size. */
  draw(share: number): Promise<ImageData>;
  dispose?(): void;
}

/** The whole picture as the stage plays it, on a canvas off the page. */
export async function animatePicture(
  { draft, runner }: Session,
  trace: Trace,
  signal: AbortSignal,
): Promise<Animation> {
  // An animation must not give away the answer to a prediction.
  const barrier = runner.player.barrier.value;
  const end = barrier ?? atEnd(trace);
  const hasGhost = !barrier && draft.storage.setting("preview") !== "off" && canPreview(trace);
  const schedule = scheduleOf(trace);
  const seconds = schedule.timeOf(end);
  const player = new Player();
  player.load(trace);

  const { whole } = boundsOf(trace);
  const [width, height] = Object.values(sizeOf(whole)).map((side) =>
    Math.max(1, Math.round((side / spanOf(whole)) * PICTURE_SIDE)),
  );
  const view = viewOf({ width, height, density: 1 }, { whole, initial: whole }, INITIAL_CAMERA);
  const compositor = new Compositor(view);
  let giveBack!: () => void;
  const p = await new Promise<P5>((resolve) => {
    giveBack = borrowCanvas(document.createElement("div"), (lent) => (resolve(lent), {}));
  });
  p.noLoop();
  p.pixelDensity(1);
  p.resizeCanvas(width, height, true);

  async function draw(share: number): Promise<ImageData> {
    player.seek(share < 1 ? schedule.positionAt(share * seconds) : end);
    const scene = sceneAt(player, hasGhost);
    while (!compositor.draw(p, scene, view)) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    return (p.drawingContext as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  }
  return { seconds, draw, dispose: giveBack };
}

/** The stage's scene, less what follows the pointer, the keyboard or a check. */
function sceneAt(player: Player, hasGhost: boolean): Scene {
  const [trace, position] = [player.trace.value, player.position.value];
  const { ink } = position;
  const layers = [
    threadLayer(threadAt(trace, player.frames.value, position), trace.board),
    markersLayer(trace),
    ...(player.isAtEnd.value && endsOnMarker(trace) ? [] : [turtlesLayer(trace, ink)]),
  ];
  const ghost = hasGhost && ink < trace.marks.kind.length ? trace : undefined;
  return { scenery: trace, ghost, trace, ink, layers };
}

/** The call tree as it grows, with a pause at each call and return that shows. */
export function animateTree(session: Session): Animation {
  const calls = callsOf(session);
  const end = session.runner.player.barrier.value ?? atEnd(calls.trace);
  const layout = layOut(calls, TOP, TREE_ROOM, TREE_SIZE.width / TREE_SCALE.least);
  const steps = [...changesIn(layout, calls).filter((step) => step < end.step), end.step];

  const scale = Math.min(
    TREE_SCALE.most,
    TREE_SIZE.width / layout.width,
    TREE_SIZE.height / layout.height,
  );
  const [width, height] = [layout.width, layout.height].map((side) => Math.round(side * scale));
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  let drawnStep: number | undefined;

  async function draw(share: number): Promise<ImageData> {
    const step = steps[Math.floor(share * (steps.length - 1))];
    if (step !== drawnStep) {
      const image = new Image();
      image.src = URL.createObjectURL(treeToSvg(calls, layout, step));
      await image.decode().finally(() => URL.revokeObjectURL(image.src));
      context.fillStyle = PRINT_THEME("card");
      context.fillRect(0, 0, width, height);
      context.drawImage(image, 0, 0, width, height);
      drawnStep = step;
    }
    return context.getImageData(0, 0, width, height);
  }
  return { seconds: (steps.length - 1) * SECONDS_PER_CHANGE, draw };
}

/** The steps, in order, at which a box of the layout appears or is finished. */
function changesIn({ boxes }: Layout, { tree }: Calls): number[] {
  const steps = boxes.flatMap(({ item }) => {
    if (item.kind === "fold") return [tree.start[item.from], tree.start[item.to - 1]];
    return item.call === TOP ? [] : [tree.start[item.call], tree.end[item.call]];
  });
  return [...new Set(steps)].sort((a, b) => a - b);
}
