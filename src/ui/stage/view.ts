import type { Reach } from "../../trace/picture/bounds.ts";
import type { Point } from "../../turtle/paper.ts";

export const MOST_ZOOM = 64;

/** Where the student is looking: how far in, and the world point in the middle. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
}

export const WHOLE: Camera = { zoom: 1, x: 0, y: 0 };

/** How the world lies on a canvas. Sizes are in CSS pixels, of `density` device pixels each. */
export interface View {
  width: number;
  height: number;
  density: number;
  /** CSS pixels to a world unit. */
  scale: number;
  x: number;
  y: number;
}

export function viewOf(
  box: Pick<View, "width" | "height" | "density">,
  reach: Reach,
  camera: Camera,
): View {
  const fit = Math.min(box.width / (2 * reach.x), box.height / (2 * reach.y));
  return { ...box, scale: fit * camera.zoom, x: camera.x, y: camera.y };
}

export function isSameView(a: View, b: View): boolean {
  return (Object.keys(a) as (keyof View)[]).every((key) => a[key] === b[key]);
}

export function toWorld({ width, height, scale, x, y }: View, [left, top]: Point): Point {
  return [x + (left - width / 2) / scale, y - (top - height / 2) / scale];
}

/** Makes the context take world units, with y up. */
export function applyView(context: CanvasRenderingContext2D, view: View): void {
  const { width, height, density, scale, x, y } = view;
  const factor = scale * density;
  context.setTransform(
    factor,
    0,
    0,
    -factor,
    (width / 2 - x * scale) * density,
    (height / 2 + y * scale) * density,
  );
}

/** Zooms about a world point, which stays where it is on the screen. */
export function zoomed(
  camera: Camera,
  factor: number,
  [x, y]: Point = [camera.x, camera.y],
): Camera {
  const zoom = Math.max(1, Math.min(MOST_ZOOM, camera.zoom * factor));
  const shrink = camera.zoom / zoom;
  return zoom === 1
    ? WHOLE
    : { zoom, x: x + (camera.x - x) * shrink, y: y + (camera.y - y) * shrink };
}

/** Moves by world units, but not so far that the picture leaves the middle of the view. */
export function panned(camera: Camera, dx: number, dy: number, reach: Reach): Camera {
  const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
  return { ...camera, x: within(camera.x + dx, reach.x), y: within(camera.y + dy, reach.y) };
}
