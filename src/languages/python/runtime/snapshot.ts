import { findOverlay } from "../../../engine/overlay.ts";
import type { Size } from "../../../maze/grid.ts";
import type { Snapshot } from "../../../trace/snapshot.ts";
import { IDLE_HOOKS, type CPython, type Native } from "./cpython.ts";
import type { Values } from "./values.ts";

/** In calls of `onWork`. */
const MOST_WORK = 200_000;

type Shown = Omit<Snapshot, "overlays"> & { laid: [path: string, value: unknown][] };

/**
 * Has lib/_sketch/variables.py read what is `wanted` of a halted run. A sketch's own `__repr__` may
 * never end, and then the variables are read again without it.
 */
export function takeSnapshot(
  python: CPython,
  { read, call }: Values,
  natives: Native[],
  wanted: object,
  board?: Size,
): Snapshot {
  function take(usesOwnRepr: boolean): Snapshot {
    let work = 0;
    function onWork(): void {
      if (usesOwnRepr && ++work > MOST_WORK) throw new Error("`__repr__` is too slow.");
    }
    python.hooks = { ...IDLE_HOOKS, natives, onWork };
    const { laid, ...shown } = read(call("snapshot", wanted, usesOwnRepr)) as Shown;
    const overlays = laid.flatMap(([path, value]) => findOverlay(path, value, board!) ?? []);
    return { ...shown, overlays };
  }

  try {
    return take(true);
  } catch {
    return take(false);
  }
}
