import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Roads } from "../../maze/square-facts.ts";
import { BOARD_COLORS } from "../../picture/paint-scenery.ts";
import { packColor } from "../../picture/surface.ts";

const WALL = packColor(BOARD_COLORS.wall);
const ROAD = packColor(BOARD_COLORS.road);
/** Beyond this many squares, hard edges would skip some of them. */
const MOST_CRISP_SQUARES = 110;

/** One pixel a square, stretched by the browser. */
export function Thumbnail({ maze }: { maze: Roads }): JSX.Element {
  const { rows, cols, road } = maze;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < road.length; i++) pixels[i] = road[i] ? ROAD : WALL;
    canvas.current!.getContext("2d")!.putImageData(image, 0, 0);
  }, [maze]);
  const imageRendering = Math.max(rows, cols) <= MOST_CRISP_SQUARES ? "pixelated" : "auto";
  return <canvas ref={canvas} width={cols} height={rows} style={{ imageRendering }} aria-hidden />;
}
