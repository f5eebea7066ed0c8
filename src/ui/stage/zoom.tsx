import { useComputed, type ReadonlySignal, type Signal } from "@preact/signals";
import { Maximize, Minimize, ZoomIn, ZoomOut, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { spanOf, type Bounds } from "../../picture/bounds.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { boundsOfScene, type Scene } from "./scene.ts";
import { INITIAL_CAMERA, leastZoomOf, mostZoomOf, panned, zoomed, type Camera } from "./view.ts";

const ZOOM_STEP = 2;
const PAN_STEPS_ACROSS_VIEW = 6;

export const ZOOM_KEYS: Record<string, number> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};
/** The arrow keys step through the run. */
const PAN_KEYS: Record<string, [number, number]> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
};

/** Returns whether the key was one of the camera's. */
export function handleCameraKey(
  camera: Signal<Camera>,
  bounds: Bounds,
  event: KeyboardEvent,
): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { zoom, middle } = camera.value;
  if (event.key in ZOOM_KEYS) camera.value = zoomed(camera.value, ZOOM_KEYS[event.key], bounds);
  else if (event.code in PAN_KEYS && middle) {
    const step = spanOf(bounds.initial) / zoom / PAN_STEPS_ACROSS_VIEW;
    const [dx, dy] = PAN_KEYS[event.code].map((way) => way * step);
    camera.value = panned(camera.value, dx, dy, bounds);
  } else return false;
  return true;
}

interface Props {
  camera: Signal<Camera>;
  scene: ReadonlySignal<Scene>;
}

function zoomBy(factor: number, { camera, scene }: Props): void {
  camera.value = zoomed(camera.value, factor, boundsOfScene(scene.value));
}

export function ZoomButtons(props: Props): JSX.Element {
  const { camera, scene } = props;
  const isOut = useComputed(() => camera.value.zoom <= leastZoomOf(boundsOfScene(scene.value)));
  const isIn = useComputed(() => camera.value.zoom >= mostZoomOf(boundsOfScene(scene.value)));
  const button = (icon: LucideIcon, label: string, key: string, isOff: boolean): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      keys={key}
      aria-disabled={isOff}
      onClick={() => zoomBy(ZOOM_KEYS[key], props)}
    />
  );
  return (
    <div class="zoom">
      {button(ZoomOut, t("ui.zoomOut"), "-", isOut.value)}
      {button(ZoomIn, t("ui.zoomIn"), "+", isIn.value)}
      {button(Maximize, t("ui.zoomFit"), "0", isOut.value)}
    </div>
  );
}

/** Shown when some ink is outside the initial view. It zooms out to all of it, and back. */
export function OutOfViewButton(props: Props): JSX.Element | null {
  const { camera, scene } = props;
  const hasInkOutside = useComputed(() => leastZoomOf(boundsOfScene(scene.value)) < 1);
  if (!hasInkOutside.value) return null;
  const isZoomedOut = camera.value.zoom < 1;
  const Icon = isZoomedOut ? Minimize : Maximize;
  const label = t(isZoomedOut ? "ui.zoomBack" : "ui.outOfView");
  return (
    <button
      class="out-of-view"
      title={label}
      aria-label={label}
      onClick={() => (isZoomedOut ? (camera.value = INITIAL_CAMERA) : zoomBy(0, props))}
    >
      <Icon size={14} aria-hidden />
      {!isZoomedOut && <span>{label}</span>}
    </button>
  );
}
