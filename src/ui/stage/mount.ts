import { effect, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Bounds } from "../../picture/bounds.ts";
import { Compositor } from "./compositor.ts";
import { borrowCanvas } from "./p5-pool.ts";
import { followPointer, type Handlers } from "./pointer.ts";
import { boundsOfScene, type Scene } from "./scene.ts";
import { viewOf, type Camera, type View } from "./view.ts";

/** While the view keeps changing, the old sheets are stretched instead of painted again. */
const SETTLE_MILLISECONDS = 120;

interface StageOptions {
  scene: ReadonlySignal<Scene>;
  camera: Signal<Camera>;
  handlers?: Handlers;
  /** Told whether the canvas has yet to catch up with the scene. */
  onBusy(isBusy: boolean): void;
}

/** Fills an element with a p5 canvas that follows a scene. */
export function mountStage(
  element: HTMLElement,
  { scene, camera, handlers, onBusy }: StageOptions,
): () => void {
  const bounds = (): Bounds => boundsOfScene(scene.value);
  const cleanups: (() => void)[] = [];
  let compositor: Compositor | undefined;
  let isDirty = true;
  let movedAt = -Infinity;

  function view(): View {
    const [width, height] = [element.clientWidth || 1, element.clientHeight || 1];
    return viewOf({ width, height, density: devicePixelRatio }, bounds(), camera.value);
  }

  const giveBack = borrowCanvas(element, (p, canvas) => {
    function invalidate(): void {
      isDirty = true;
      onBusy(true);
      p.loop();
    }

    function draw(): void {
      if (!isDirty) return p.noLoop();
      const current = view();
      if (p.pixelDensity() !== current.density) p.pixelDensity(current.density);
      if (p.width !== current.width || p.height !== current.height)
        p.resizeCanvas(current.width, current.height, true);

      const hasSettled = performance.now() - movedAt > SETTLE_MILLISECONDS;
      if (!compositor || (hasSettled && !compositor.suits(current)))
        compositor = new Compositor(current);
      isDirty = !compositor.draw(p, scene.value, current) || !compositor.suits(current);
      onBusy(isDirty);
    }

    const resizing = new ResizeObserver(invalidate);
    resizing.observe(element);
    const listening = new AbortController();
    cleanups.push(
      () => listening.abort(),
      () => resizing.disconnect(),
      scene.subscribe(invalidate),
      effect(() => {
        void camera.value;
        movedAt = performance.now();
        invalidate();
      }),
    );

    canvas.style.cursor = "";
    const viewport = { camera, view, bounds };
    // The window also counts as resized when it moves to a screen of another density.
    return {
      draw,
      windowResized: invalidate,
      ...(handlers && followPointer(p, canvas, viewport, handlers, listening.signal)),
    };
  });

  return () => {
    cleanups.forEach((cleanup) => cleanup());
    giveBack();
  };
}
