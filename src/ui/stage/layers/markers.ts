import { paintMarkers } from "../../../picture/paint-scenery.ts";
import type { Scenery } from "../../../trace/trace.ts";
import type { Layer } from "../scene.ts";

export function markersLayer(scenery: Scenery): Layer {
  return ({ surface }) => paintMarkers(surface, scenery);
}
