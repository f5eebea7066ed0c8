import { finishLog } from "../../../engine/call-logger.ts";
import { unmetered } from "../../../engine/meter.ts";
import { findOverlay } from "../../../engine/overlay.ts";
import type { Size } from "../../../maze/grid.ts";
import type { CallLog } from "../../../trace/call-log.ts";
import type { Snapshot } from "../../../trace/snapshot.ts";
import {
  IDLE_HOOKS,
  NATIVE_NAMES,
  type CPython,
  type Hooks,
  type Native,
  type Pointer,
} from "./cpython.ts";
import { Reference, type Values } from "./values.ts";

/** In calls of `onWork`. */
const MOST_WORK = 200_000;

type Shown = Omit<Snapshot, "overlays" | "calls"> &
  Pick<CallLog, "origins"> & { laid: [path: string, value: unknown][] };

/** Has lib/_sketch look at a run's values. That may run a sketch's own `__repr__`, which may never end. */
interface Viewer {
  /** Amid the run. An endless `__repr__` ends it. */
  preview(value: Pointer, room: number): string;
  /** Of a halted run. After an endless `__repr__`, the variables are read again without it. */
  snapshot(wanted: object, board?: Size): Snapshot;
}

export function createViewer(
  python: CPython,
  { read, call, none }: Values,
  natives: Record<(typeof NATIVE_NAMES)[number], Native>,
): Viewer {
  // A `__repr__` takes no steps, but it may ask a turtle where it is.
  const quiet = NATIVE_NAMES.map((name) =>
    name === "charge" || name === "call" ? natives[name] : none,
  );

  function hooksWithin(mostWork: number): Hooks {
    let work = 0;
    function onWork(): void {
      if (++work > mostWork) throw new Error("`__repr__` is too slow.");
    }
    return { ...IDLE_HOOKS, natives: quiet, onWork };
  }

  function preview(value: Pointer, room: number): string {
    const text = unmetered(() =>
      python.aside(hooksWithin(MOST_WORK), () => call("preview", new Reference(value), room)),
    );
    const copy = read(text) as string;
    python.c._Py_DecRef(text);
    return copy;
  }

  function snapshot(wanted: object, board?: Size): Snapshot {
    function take(usesOwnRepr: boolean): Snapshot {
      python.hooks = hooksWithin(usesOwnRepr ? MOST_WORK : Infinity);
      const { laid, origins, ...shown } = read(call("snapshot", wanted, usesOwnRepr)) as Shown;
      const overlays = laid.flatMap(([path, value]) => findOverlay(path, value, board!) ?? []);
      return { ...shown, overlays, calls: { ...finishLog(), origins } };
    }

    try {
      return take(true);
    } catch {
      return take(false);
    }
  }

  return { preview, snapshot };
}
