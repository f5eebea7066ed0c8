import type { Signal } from "@preact/signals";
import type { Bounds } from "../../picture/bounds.ts";
import type { Point } from "../../turtle/paper.ts";
import type { Callbacks, P5 } from "./p5-pool.ts";
import { panned, toWorld, zoomed, type Camera, type View } from "./view.ts";

/** Points are in world units, and so is `tolerance`: how far the pointer may have missed. */
export interface PointerHandlers {
  /** If something that can be dragged is at the point: what to do as it is dragged. */
  grab?(point: Point, tolerance: number): ((to: Point) => void) | undefined;
  click?(point: Point, tolerance: number): void;
  hover?(point: Point | undefined): void;
}

interface Viewport {
  camera: Signal<Camera>;
  view(): View;
  bounds(): Bounds;
}

interface Press {
  last: Point;
  /** In CSS pixels, like `tolerance`. A press that travels less than its tolerance is a click. */
  travelled: number;
  tolerance: number;
  drag?(to: Point): void;
  /** Between two fingers. */
  spread?: number;
}

const TOLERANCE_PIXELS = { mouse: 4, finger: 10 };
const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** Turns p5's pointer events into clicks, drags, panning and zooming, until `signal` aborts. */
export function followPointer(
  p: P5,
  canvas: HTMLElement,
  { camera, view, bounds }: Viewport,
  handlers: PointerHandlers,
  signal: AbortSignal,
): Callbacks {
  let press: Press | undefined;

  const screenPoint = (): Point => [p.mouseX, p.mouseY];
  const worldPoint = (): Point => toWorld(view(), screenPoint());
  const inWorld = (pixels: number): number => pixels / view().scale;

  // A swipe scrolls the page, unless it has something to drag, pan or pinch.
  canvas.addEventListener(
    "touchmove",
    (event) => {
      const isOurs = press?.drag || camera.value.middle || event.touches.length > 1;
      if (isOurs && event.cancelable) event.preventDefault();
    },
    { passive: false, signal },
  );

  const on: Callbacks = {};

  // p5 listens on the whole window, and does not report a press that turned into scrolling.
  on.mousePressed = (event) => {
    press = undefined;
    if (event?.target !== canvas || event.button !== 0) return;
    const tolerance =
      TOLERANCE_PIXELS[(event as PointerEvent).pointerType === "touch" ? "finger" : "mouse"];
    const drag = handlers.grab?.(worldPoint(), inWorld(tolerance));
    press = {
      last: screenPoint(),
      travelled: p.touches.length > 1 ? Infinity : 0,
      tolerance,
      drag,
    };
  };

  on.mouseMoved = (event) => {
    const isOver = event?.target === canvas;
    handlers.hover?.(isOver ? worldPoint() : undefined);
    if (isOver)
      canvas.style.cursor = handlers.grab?.(worldPoint(), inWorld(TOLERANCE_PIXELS.mouse))
        ? "grab"
        : "";
  };

  on.mouseDragged = () => {
    if (!press) return;
    const [first, second] = p.touches as { x: number; y: number }[];
    if (second) {
      const spread = Math.hypot(first.x - second.x, first.y - second.y);
      const middle = toWorld(view(), [(first.x + second.x) / 2, (first.y + second.y) / 2]);
      camera.value = zoomed(camera.value, spread / (press.spread ?? spread), bounds(), middle);
      press.spread = spread;
      return;
    }
    const [dx, dy] = [p.mouseX - press.last[0], p.mouseY - press.last[1]];
    press.last = screenPoint();
    press.travelled += Math.hypot(dx, dy);
    if (press.travelled < press.tolerance) return;
    if (press.drag) press.drag(worldPoint());
    else camera.value = panned(camera.value, inWorld(-dx), inWorld(dy), bounds());
  };

  on.mouseReleased = () => {
    if (press && press.travelled < press.tolerance)
      handlers.click?.(worldPoint(), inWorld(press.tolerance));
    press = undefined;
  };

  on.mouseWheel = (event) => {
    if (event?.target !== canvas) return;
    const at = toWorld(view(), [event.offsetX, event.offsetY]);
    const next = zoomed(camera.value, Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), bounds(), at);
    // Fully zoomed out, the wheel is left to scroll the page.
    if (next !== camera.value) event.preventDefault();
    camera.value = next;
  };

  return on;
}
