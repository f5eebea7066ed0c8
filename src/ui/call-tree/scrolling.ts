// The tree is in an ordinary scrolling box, so fingers and wheels pan it with no help from us.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { heightOf } from "./layout.ts";
import { findBox, type Viewport } from "./viewport.ts";

/** How far the mouse must move before a press is a drag and not a click, in pixels. */
const LEAST_DRAG = 4;
const WHEEL_PIXELS_TO_DOUBLE = 200;
/** What is kept in sight around the focus, in pixels. */
const CLEARANCE = 24;
/** How far down the box the focus is put. What led to a call matters more than what is to come. */
const FOCUS_HEIGHT = 0.65;

/** Measures the box, lets a mouse drag and zoom it, and keeps a call in sight. */
export function useScrolling(
  ref: RefObject<HTMLElement | null>,
  viewport: Viewport,
  focus: number,
): void {
  useLayoutEffect(() => listen(ref.current!, viewport), []);

  const [layout, scale, zoom] = [viewport.layout.value, viewport.scale.value, viewport.zoom.value];
  const previous = useRef({ scale, zoom });
  useLayoutEffect(() => {
    const element = ref.current!;
    const { clientWidth: width, clientHeight: height, scrollLeft, scrollTop } = element;
    const box = findBox(layout, focus) ?? layout.boxes[0];
    const before = previous.current;
    previous.current = { scale, zoom };
    // Magnifying keeps the layout, so whatever is in the middle can stay there.
    if (zoom !== before.zoom && zoom > 1) {
      const ratio = scale / before.scale;
      const around = (start: number, size: number): number => (start + size / 2) * ratio - size / 2;
      return element.scrollTo(around(scrollLeft, width), around(scrollTop, height));
    }
    const [halfWidth, halfHeight] = [box.width, heightOf(box, true)].map(
      (size) => (size * scale) / 2,
    );
    const [x, y] = [box.x * scale, box.y * scale + halfHeight];
    element.scrollTo(
      isInSight(x - scrollLeft, halfWidth, width) ? scrollLeft : x - width / 2,
      isInSight(y - scrollTop, halfHeight, height) ? scrollTop : y - height * FOCUS_HEIGHT,
    );
  }, [layout, scale, focus]);
}

function isInSight(middle: number, reach: number, size: number): boolean {
  return Math.abs(middle - size / 2) + reach + CLEARANCE <= size / 2;
}

function listen(element: HTMLElement, viewport: Viewport): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  // Of the parent, whose size does not change as scroll bars come and go.
  const frame = element.parentElement!;
  function measure(): void {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { width, height } = element.getBoundingClientRect();
    const size = { width: element.clientWidth || width, height: Math.floor(height), rem };
    if (JSON.stringify(size) !== JSON.stringify(viewport.size.peek())) viewport.size.value = size;
  }
  measure();
  const resizing = new ResizeObserver(measure);
  resizing.observe(frame);

  let dragged = 0;
  element.addEventListener("pointerdown", () => (dragged = 0), { signal });
  element.addEventListener(
    "pointermove",
    ({ pointerType, pointerId, buttons, movementX, movementY }) => {
      if (pointerType !== "mouse" || buttons !== 1) return;
      dragged += Math.hypot(movementX, movementY);
      if (dragged < LEAST_DRAG) return;
      // The click that ends a drag then goes to the box, and not to a call.
      element.setPointerCapture(pointerId);
      element.scrollBy(-movementX, -movementY);
    },
    { signal },
  );
  element.addEventListener(
    "wheel",
    (event) => {
      // A pinch on a touchpad comes as this too.
      if (!event.ctrlKey) return;
      event.preventDefault();
      viewport.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
    },
    { signal, passive: false },
  );
  return () => {
    listening.abort();
    resizing.disconnect();
  };
}
