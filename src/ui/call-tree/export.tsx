import { render } from "preact";
import { download } from "../common/download.ts";
import type { Session } from "../session/session.ts";
import { PRINT_THEME, TreeDrawing } from "./drawing.tsx";
import { layOut, type Calls, type Layout } from "./layout.ts";
import { callsOf } from "./viewport.ts";

/** A file has more room than the page, but a picture viewer has its limits too. */
const ROOM = { levels: 60, children: 100, calls: 1000 };
const MOST_WIDTH = 8000;
const MOST_PNG_SCALE = 3;
/** The largest canvas that an iPad allows. */
const MOST_PIXELS = 4096 ** 2;
const LONGEST_SIDE = 16_000;

/** Saves the tree as it stands at the player's step. `file` ends in .svg or .png. */
export async function exportTree(file: string, session: Session): Promise<void> {
  const [calls, step] = [callsOf(session), session.runner.player.step.value];
  const layout = layOut(calls, session.calls.focus.value, ROOM, MOST_WIDTH);
  const [width, height] = [layout.width, layout.height].map(Math.ceil);
  const svg = treeToSvg(calls, layout, step);
  download(file, file.endsWith(".svg") ? svg : await toPng(svg, width, height));
}

export function treeToSvg(calls: Calls, layout: Layout, step: number): Blob {
  const [width, height] = [layout.width, layout.height].map(Math.ceil);
  const holder = document.createElement("div");
  render(
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <rect width={width} height={height} fill={PRINT_THEME("card")} />
      <TreeDrawing calls={calls} layout={layout} step={step} theme={PRINT_THEME} />
    </svg>,
    holder,
  );
  // XML has no way to write control characters.
  const text = new XMLSerializer()
    .serializeToString(holder.firstChild!)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  render(null, holder);
  return new Blob([text], { type: "image/svg+xml" });
}

async function toPng(svg: Blob, width: number, height: number): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(
    MOST_PNG_SCALE,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
