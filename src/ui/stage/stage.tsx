import { useSignal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { t } from "../common/locale.ts";
import { Description } from "./description.tsx";
import { mountStage } from "./mount.ts";
import type { Handlers } from "./pointer.ts";
import { boundsOfScene, type Scene } from "./scene.ts";
import { INITIAL_CAMERA, type Camera } from "./view.ts";
import { handleCameraKey, OutOfViewButton } from "./zoom.tsx";

interface Props {
  label: string;
  scene: ReadonlySignal<Scene>;
  camera?: Signal<Camera>;
  /** Without handlers the stage is only a picture: it cannot be zoomed and takes no keys. */
  handlers?: Handlers;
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
  useEffect(() => {
    const onBusy = (isBusy: boolean): void => void (busy.value = `${isBusy}`);
    return mountStage(element.current!, { scene, camera, handlers, onBusy });
  }, []);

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
