import { LARGE_SPAN, middleOf, sizeOf, spanOf, type Bounds } from "../../picture/bounds.ts";
import { WORLD_SIZE, type Point } from "../../turtle/paper.ts";

/** For a picture the size of the world. */
const MOST_ZOOM = 64;

/** Where the student is looking. A zoom of 1 fits the picture's initial bounds. */
export interface Camera {
  zoom: number;
  /** The world point in the middle. Without one, the camera follows the picture and cannot pan. */
  middle?: Point;
}

export const INITIAL_CAMERA: Camera = { zoom: 1 };
/** Zoomed out as far as the picture needs. */
const WHOLE_CAMERA: Camera = { zoom: 0 };

/** How the world lies on a canvas. Sizes are in CSS pixels, of `density` device pixels each. */
export interface View {
  width: number;
  height: number;
  density: number;
  /** CSS pixels to a world unit. */
  scale: number;
  x: number;
  y: number;
  /** In world units: thinner ink is widened to this, so that it does not vanish. */
  leastWidth: number;
}

export function viewOf(
  canvas: Pick<View, "width" | "height" | "density">,
  bounds: Bounds,
  camera: Camera,
): View {
  const { width, height } = sizeOf(bounds.initial);
  const { zoom, middle } = resolveCamera(camera, bounds);
  const scale = Math.min(canvas.width / width, canvas.height / height) * zoom;
  const leastWidth = spanOf(bounds.initial) / zoom > LARGE_SPAN ? 1 / scale : 0;
  return { ...canvas, scale, x: middle[0], y: middle[1], leastWidth };
}

/** The zoom that shows all the ink. It is under 1 only if the initial view leaves some out. */
export function leastZoomOf({ initial, whole }: Bounds): number {
  const [part, all] = [initial, whole].map(sizeOf);
  return Math.min(part.width / all.width, part.height / all.height);
}

export function mostZoomOf({ initial }: Bounds): number {
  return MOST_ZOOM * Math.max(1, Math.floor(spanOf(initial) / WORLD_SIZE));
}

/** A camera outlasts a run, so it may be further out than the present picture calls for. */
function resolveCamera({ zoom, middle }: Camera, bounds: Bounds): Required<Camera> {
  const least = leastZoomOf(bounds);
  return zoom <= least
    ? { zoom: least, middle: middleOf(bounds.whole) }
    : { zoom, middle: middle ?? middleOf(bounds.initial) };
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

/** Zooms about a world point, which stays where it is on the screen. A factor of 0 shows all. */
export function zoomed(camera: Camera, factor: number, bounds: Bounds, about?: Point): Camera {
  const from = resolveCamera(camera, bounds);
  const least = leastZoomOf(bounds);
  const zoom = Math.min(mostZoomOf(bounds), from.zoom * factor);
  if (zoom <= least) return least === 1 ? INITIAL_CAMERA : WHOLE_CAMERA;
  const [x, y] = about ?? from.middle;
  const shrink = from.zoom / zoom;
  return { zoom, middle: [x + (from.middle[0] - x) * shrink, y + (from.middle[1] - y) * shrink] };
}

/** Moves by world units, but not so far that the picture leaves the middle of the view. */
export function panned(camera: Camera, dx: number, dy: number, { whole }: Bounds): Camera {
  if (!camera.middle) return camera;
  const x = Math.max(whole.left, Math.min(whole.right, camera.middle[0] + dx));
  const y = Math.max(whole.bottom, Math.min(whole.top, camera.middle[1] + dy));
  return { ...camera, middle: [x, y] };
}
