import { backgroundAt } from "../../trace/ink.ts";
import { reachOf } from "../../trace/picture/bounds.ts";
import { paintPicture } from "../../trace/picture/paint-picture.ts";
import { toSvg } from "../../trace/picture/svg.ts";
import type { Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import { download } from "../common/download.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import { Sheet } from "./sheet.ts";

/** Pixels to a world unit: enough for each cell of a 500×500 maze to show. */
const PNG_SCALE = 4;

export function exportSvg(name: string, trace: Trace, count: number): void {
  download(`${name}.svg`, new Blob([toSvg(trace, { count })], { type: "image/svg+xml" }));
}

export async function exportPng(name: string, trace: Trace, count: number): Promise<void> {
  const { x, y } = reachOf(trace);
  const sheet = new Sheet({
    width: 2 * x,
    height: 2 * y,
    density: PNG_SCALE,
    scale: 1,
    x: 0,
    y: 0,
  });
  const { context } = sheet;

  context.fillStyle = cssColor(backgroundAt(trace, count));
  context.fillRect(-x, -y, 2 * x, 2 * y);
  const painting = paintPicture(trace, count, new CanvasSurface(context));
  while (!painting.next().done) {
    sheet.flush();
    await new Promise((resolve) => setTimeout(resolve));
  }
  context.canvas.toBlob((blob) => blob && download(`${name}.png`, blob));
}
