import type { Signal } from "@preact/signals";
import type { Reach } from "../../trace/picture/bounds.ts";
import type { Point } from "../../turtle/paper.ts";
import type { P5 } from "./p5.ts";
import type { Callbacks } from "./p5-pool.ts";
import { panned, toWorld, zoomed, type Camera, type View } from "./view.ts";

/** Points are in world units, and `pixel` is the size of a CSS pixel in them. */
export interface Handlers {
  /** If something that can be dragged is at the point: what to do as it is dragged. */
  grab?(point: Point, pixel: number): ((to: Point) => void) | undefined;
  click?(point: Point, pixel: number): void;
  hover?(point: Point | undefined): void;
}

export interface Viewport {
  camera: Signal<Camera>;
  view(): View;
  reach(): Reach;
}

/** In CSS pixels: a press that moves less than this is a click. */
const CLICK_SLACK = 4;
const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** Turns p5's pointer events into clicks, drags, panning and zooming. */
export function followPointer(
  p: P5,
  canvas: HTMLElement,
  viewport: Viewport,
  handlers: Handlers,
): Callbacks {
  const { camera, view, reach } = viewport;
  let press:
    { last: Point; travelled: number; drag?: (to: Point) => void; spread?: number } | undefined;

  const screenPoint = (): Point => [p.mouseX, p.mouseY];
  const worldPoint = (): Point => toWorld(view(), screenPoint());
  const pixel = (): number => 1 / view().scale;

  const on: Callbacks = {};

  // p5 listens on the whole window.
  on.mousePressed = (event) => {
    if (event?.target !== canvas || event.button !== 0) return;
    press = { last: screenPoint(), travelled: 0, drag: handlers.grab?.(worldPoint(), pixel()) };
  };

  on.mouseMoved = (event) => {
    const isOver = event?.target === canvas;
    handlers.hover?.(isOver ? worldPoint() : undefined);
    if (isOver) canvas.style.cursor = handlers.grab?.(worldPoint(), pixel()) ? "grab" : "";
  };

  on.mouseDragged = () => {
    if (!press) return;
    const [first, second] = p.touches as { x: number; y: number }[];
    if (second) {
      const spread = Math.hypot(first.x - second.x, first.y - second.y);
      const middle = toWorld(view(), [(first.x + second.x) / 2, (first.y + second.y) / 2]);
      camera.value = zoomed(camera.value, spread / (press.spread ?? spread), middle);
      press = { ...press, spread, travelled: Infinity };
      return;
    }
    const [dx, dy] = [p.mouseX - press.last[0], p.mouseY - press.last[1]];
    press.last = screenPoint();
    press.travelled += Math.hypot(dx, dy);
    if (press.drag) press.drag(worldPoint());
    else if (camera.value.zoom > 1 && !press.spread) {
      camera.value = panned(camera.value, -dx * pixel(), dy * pixel(), reach());
    }
  };

  on.mouseReleased = () => {
    if (press && press.travelled < CLICK_SLACK) handlers.click?.(worldPoint(), pixel());
    press = undefined;
  };

  on.mouseWheel = (event) => {
    if (event?.target !== canvas) return;
    const at = toWorld(view(), [event.offsetX, event.offsetY]);
    const next = zoomed(camera.value, Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), at);
    // Fully zoomed out, the wheel is left to scroll the page.
    if (next !== camera.value) event.preventDefault();
    camera.value = next;
  };

  return on;
}
