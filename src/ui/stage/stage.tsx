import { useSignal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Bounds } from "../../picture/bounds.ts";
import { reportUnfinishedFrame } from "../common/frames.ts";
import { t } from "../common/locale.ts";
import { Compositor } from "./compositor.ts";
import { Description } from "./description.tsx";
import { borrowCanvas } from "./p5-pool.ts";
import { followPointer, type PointerHandlers } from "./pointer.ts";
import { boundsOfScene, type Scene } from "./scene.ts";
import { INITIAL_CAMERA, viewOf, type Camera, type View } from "./view.ts";
import { handleCameraKey, OutOfViewButton } from "./zoom.tsx";

/** While the view keeps changing, the old bitmaps are stretched instead of painted again. */
const SETTLE_MILLISECONDS = 120;

interface Props {
  label: string;
  scene: ReadonlySignal<Scene>;
  camera?: Signal<Camera>;
  /** Without handlers the stage is only a picture: it cannot be zoomed and takes no keys. */
  handlers?: PointerHandlers;
  /** What its keys do, if they do more than zoom and pan. */
  keys?: string;
  onKey?(event: KeyboardEvent): void;
  onBlur?(): void;
}

export function Stage(props: Props): JSX.Element {
  const { label, scene, handlers, keys = t("ui.zoomKeys"), onKey, onBlur } = props;
  const element = useRef<HTMLDivElement>(null);
  const ownCamera = useSignal(INITIAL_CAMERA);
  const camera = props.camera ?? ownCamera;
  const busy = useSignal<"true" | "false">("true");
  const descriptionId = useId();
  useEffect(() => mountStage(element.current!, props, camera, busy), []);

  function handleKey(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (!handleCameraKey(camera, boundsOfScene(scene.value), event)) onKey?.(event);
  }

  // As an application, it gets the arrow keys that a screen reader would keep for itself.
  const control = handlers && {
    role: "application" as const,
    tabIndex: 0,
    "aria-label": `${label} · ${keys}`,
    "aria-describedby": descriptionId,
    onKeyDown: handleKey,
    onBlur,
  };
  return (
    <div class="stage" aria-busy={busy} {...control}>
      <div
        ref={element}
        class="stage-picture"
        role="img"
        aria-label={label}
        aria-describedby={descriptionId}
        aria-busy={busy}
      />
      <OutOfViewButton camera={camera} scene={scene} />
      <Description id={descriptionId} scene={scene} />
      {handlers && <p class="key-hint">{keys}</p>}
    </div>
  );
}

/** Fills an element with a p5 canvas that follows a scene. It is `busy` until it has caught up. */
function mountStage(
  element: HTMLElement,
  { scene, handlers }: Props,
  camera: Signal<Camera>,
  busy: Signal<"true" | "false">,
): () => void {
  const bounds = (): Bounds => boundsOfScene(scene.value);
  const unmounted = new AbortController();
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
      busy.value = "true";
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
      busy.value = `${isDirty}`;
      if (isDirty) reportUnfinishedFrame();
    }

    const resizing = new ResizeObserver(invalidate);
    resizing.observe(element);
    const stops = [
      () => resizing.disconnect(),
      scene.subscribe(invalidate),
      camera.subscribe(() => {
        movedAt = performance.now();
        invalidate();
      }),
    ];
    for (const stop of stops) unmounted.signal.addEventListener("abort", stop);

    canvas.style.cursor = "";
    const viewport = { camera, view, bounds };
    // The window also counts as resized when it moves to a screen of another density.
    return {
      draw,
      windowResized: invalidate,
      ...(handlers && followPointer(p, canvas, viewport, handlers, unmounted.signal)),
    };
  });

  return () => {
    unmounted.abort();
    giveBack();
  };
}
