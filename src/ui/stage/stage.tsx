import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mountStage, type StageOptions } from "./mount.ts";
import { WHOLE } from "./view.ts";

interface Props extends Omit<StageOptions, "camera">, Partial<Pick<StageOptions, "camera">> {
  label: string;
}

export function Stage({ label, scene, camera, handlers }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const ownCamera = useSignal(WHOLE);
  useEffect(
    () => mountStage(element.current!, { scene, camera: camera ?? ownCamera, handlers }),
    [],
  );
  return <div ref={element} class="stage" role="img" aria-label={label} />;
}
