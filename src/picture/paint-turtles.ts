import { NO_COLOR } from "../turtle/colors.ts";
import type { Pen, Pose } from "../turtle/paper.ts";
import { paintPolygons } from "./paint-ink.ts";
import { polygonsOf, type Polygon } from "./shapes.ts";
import type { Surface } from "./surface.ts";

// Python's turtle takes its fill colour; ours is green until it is given one.
const SHELL = "#137552";
const SKIN = "#43b581";

/** A turtle that is part of the picture, at its true size. */
export function paintSprite(surface: Surface, pen: Pen, pose: Pose): void {
  const polygons = polygonsOf(pen, pose);
  const isOurs = pen.shape === "turtle" && !pen.parts && pen.fill === "black";
  paintPolygons(surface, isOurs ? inGreen(polygons) : polygons, pen.outline);
}

/** A turtle that only shows where the pen is, edged in white so that it shows on any ink. */
export function paintPenHolder(
  surface: Surface,
  pen: Pen,
  pose: Pose,
  scale: number,
  edgeWidth: number,
): void {
  const polygons = polygonsOf({ ...pen, color: "white" }, pose, scale);
  const isPlain = pen.fill === "black" || pen.fill === NO_COLOR;
  paintPolygons(surface, isPlain ? inGreen(polygons) : polygons, edgeWidth);
}

function inGreen(polygons: Polygon[]): Polygon[] {
  return polygons.map((polygon, i) => ({
    ...polygon,
    fill: i < polygons.length - 1 ? SKIN : SHELL,
  }));
}
