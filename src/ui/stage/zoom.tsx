import type { Signal } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import type { Reach } from "../../trace/picture/bounds.ts";
import { IconButton } from "../common/icon-button.tsx";
import { t } from "../common/language.ts";
import { MOST_ZOOM, panned, WHOLE, zoomed, type Camera } from "./view.ts";

const ZOOM_STEP = 2;
/** In world units, at a zoom of 1. */
const PAN_STEP = 100;

const ZOOM_KEYS: Record<string, number> = {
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
  reach: Reach,
  event: KeyboardEvent,
): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { zoom } = camera.value;
  if (event.key in ZOOM_KEYS) camera.value = zoomed(camera.value, ZOOM_KEYS[event.key]);
  else if (event.code in PAN_KEYS && zoom > 1) {
    const [dx, dy] = PAN_KEYS[event.code].map((way) => (way * PAN_STEP) / zoom);
    camera.value = panned(camera.value, dx, dy, reach);
  } else return false;
  return true;
}

export function ZoomButtons({ camera }: { camera: Signal<Camera> }): JSX.Element {
  const { zoom } = camera.value;
  const zoomBy = (factor: number) => (): void => void (camera.value = zoomed(camera.value, factor));
  return (
    <div class="zoom">
      <IconButton
        icon={ZoomOut}
        label={t("ui.zoomOut")}
        keys="-"
        aria-disabled={zoom === 1}
        onClick={zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={ZoomIn}
        label={t("ui.zoomIn")}
        keys="+"
        aria-disabled={zoom === MOST_ZOOM}
        onClick={zoomBy(ZOOM_STEP)}
      />
      <IconButton
        icon={Maximize}
        label={t("ui.zoomFit")}
        keys="0"
        aria-disabled={zoom === 1}
        onClick={() => (camera.value = WHOLE)}
      />
    </div>
  );
}
