import { backgroundAt } from "../../trace/ink.ts";
import { boundsOf, exportScaleOf, middleOf, sizeOf } from "../../picture/bounds.ts";
import { paintPicture } from "../../picture/paint-picture.ts";
import { toSvg } from "../../picture/svg.ts";
import type { Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import { download } from "../common/download.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import { Sheet } from "./sheet.ts";

/** Pixels to each of an SVG's: enough for each cell of a 500×500 maze to show. */
const PNG_SCALE = 4;

export function exportSvg(name: string, trace: Trace, count: number): void {
  download(`${name}.svg`, new Blob([toSvg(trace, { count })], { type: "image/svg+xml" }));
}

export async function exportPng(name: string, trace: Trace, count: number): Promise<void> {
  const { whole } = boundsOf(trace);
  const { width, height } = sizeOf(whole);
  const { scale, leastWidth } = exportScaleOf(whole);
  const [x, y] = middleOf(whole);
  const size = { width: width * scale, height: height * scale, density: PNG_SCALE };
  const sheet = new Sheet({ ...size, scale, x, y, leastWidth });
  const { context } = sheet;

  context.fillStyle = cssColor(backgroundAt(trace, count));
  context.fillRect(whole.left, whole.bottom, width, height);
  const painting = paintPicture(trace, count, new CanvasSurface(context, leastWidth));
  while (!painting.next().done) {
    sheet.flush();
    await new Promise((resolve) => setTimeout(resolve));
  }
  context.canvas.toBlob((blob) => blob && download(`${name}.png`, blob));
}
