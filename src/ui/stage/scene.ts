import type { Locale } from "../../messages/text.ts";
import { boundsOf, type Bounds } from "../../picture/bounds.ts";
import type { Surface } from "../../picture/surface.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import type { P5 } from "./p5-pool.ts";

/** What a layer draws with, in world units with y up. `surface` is for drawing in bulk. */
export interface Brush {
  p: P5;
  surface: Surface;
  /** The size of a CSS pixel. */
  pixel: number;
}

export type Layer = (brush: Brush) => void;

/** Everything on a stage, bottom first. */
export interface Scene {
  /** The trace whose background and board are shown. */
  scenery: Trace;
  /** Pictures that the view also leaves room for, so that stages side by side share one scale. */
  alongside?: Trace[];
  /** A finished picture that shows faintly. */
  ghost?: Trace;
  trace: Trace;
  /** How many of the trace's marks are drawn. A fraction is a line under way. */
  ink: number;
  /** 1 for each mark of `trace` to highlight. `until` is to them as `ink` is to the rest. */
  highlight?: { marks: Uint8Array; until: number };
  layers: Layer[];
  /** For a scene that is all layers, with no trace of its own: what they show, in sentences. */
  describe?: (locale: Locale) => string[];
}

const NOTHING = emptyTrace();

export const EMPTY_SCENE: Scene = { scenery: NOTHING, trace: NOTHING, ink: 0, layers: [] };

export function boundsOfScene({ scenery, trace, ghost = trace, alongside = [] }: Scene): Bounds {
  return boundsOf(scenery, trace, ghost, ...alongside);
}
