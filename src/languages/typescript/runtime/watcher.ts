import type { Hooks } from "../compiler/program.ts";
import type { Size } from "../../../maze/grid.ts";
import { LIMITS } from "../../../trace/limits.ts";
import {
  SHORT_PREVIEW_LENGTH,
  type Overlay,
  type Snapshot,
  type Variable,
} from "../../../trace/snapshot.ts";
import { isList } from "../../../turtle/arguments.ts";
import { startLoggingValues } from "./call-values.ts";
import { fieldsOf, formatValue } from "./format.ts";
import { finishLog } from "../../../engine/call-logger.ts";
import { currentStep, halt } from "../../../engine/meter.ts";
import { canOverlay, findOverlay, isGrid } from "../../../engine/overlay.ts";
import type { Watch } from "../../../engine/request.ts";

/** Variables by name. They are read late, so that they show their values at the last step. */
export type Readers = [name: string, read: () => unknown][];

const MOST_PARTS = 200;

/** The variables that have a value yet, other than a function. */
function readAll(readers: Readers): [string, unknown][] {
  const values = new Map<string, unknown>();
  for (const [name, read] of readers) {
    try {
      values.set(name, read());
    } catch {
      // Its declaration has not run.
    }
  }
  return [...values].filter(([, value]) => typeof value !== "function");
}

/** Uses nothing that the sketch may have replaced. */
export function findVariable(readers: Readers, name: string): { value: unknown } | undefined {
  try {
    for (let i = 0; i < readers.length; i++)
      if (readers[i][0] === name) return { value: readers[i][1]() };
  } catch {
    // Its declaration has not run.
  }
  return undefined;
}

interface Watcher {
  hooks: Pick<Hooks, "isWatched" | "capture">;
  snapshot(globals: Readers, board?: Size): Snapshot;
}

/** Collects the scopes that a watch asks for as the run passes them, and stops it at the last. */
export function createWatcher(watch: Watch): Watcher {
  const scopes: Readers[] = [];
  const origins = startLoggingValues(watch);

  const hooks = {
    isWatched: (): boolean => currentStep() >= (watch.steps[scopes.length] ?? Infinity),
    capture(readers: Readers): void {
      // A generator that resumes offers nothing at its first step.
      while (watch.steps[scopes.length] < currentStep()) scopes.push([]);
      if (watch.steps[scopes.length] === currentStep()) scopes.push(readers);
      if (currentStep() === watch.stopAt) halt("watch");
    },
  };

  function snapshot(globalReaders: Readers, board?: Size): Snapshot {
    const overlays: Overlay[] = [];

    function show(name: string, value: unknown, parentPath: string): Variable {
      const path = `${parentPath}/${name}`;
      const overlay = board && watch.overlaid.includes(path) && findOverlay(path, value, board);
      if (overlay) overlays.push(overlay);
      const parts = partsOf(value);
      return {
        name,
        path,
        preview: formatValue(value, LIMITS.previewLength),
        partCount: parts.count,
        columns: board && isGrid(value, board) ? board.cols : undefined,
        parts: watch.opened.includes(path)
          ? parts.first().map(([key, part]) => show(key, part, path))
          : undefined,
        canOverlay: !!board && canOverlay(value, board),
      };
    }

    function showAll(readers: Readers, scope: string): Variable[] {
      return readAll(readers).map(([name, value]) => show(name, value, scope));
    }

    return {
      frames: scopes.map((readers) =>
        readAll(readers).map(([name, value]) => ({
          name,
          preview: formatValue(value, SHORT_PREVIEW_LENGTH),
        })),
      ),
      locals: showAll(scopes[watch.steps.indexOf(watch.selected ?? -1)] ?? [], "local"),
      globals: showAll(globalReaders, "global"),
      overlays,
      calls: { ...finishLog(), origins },
    };
  }

  return { hooks, snapshot };
}

interface Parts {
  count: number;
  first(): [string, unknown][];
}

function partsOf(value: unknown): Parts {
  const listed = (count: number, parts: Iterable<[unknown, unknown]>): Parts => ({
    count,
    first(): [string, unknown][] {
      const first: [string, unknown][] = [];
      for (const [key, part] of parts) {
        const name = typeof key === "string" ? key : formatValue(key, SHORT_PREVIEW_LENGTH);
        if (first.push([name, part]) === MOST_PARTS) break;
      }
      return first;
    },
  });
  if (isList(value)) return listed(value.length, value.entries());
  if (value instanceof Map) return listed(value.size, value);
  if (value instanceof Set) return listed(value.size, [...value].entries());
  const fields = typeof value === "object" && value !== null ? [...fieldsOf(value)] : [];
  return listed(fields.length, fields);
}
