import { computed, signal } from "@preact/signals";
import { TOP } from "../../trace/call-tree.ts";
import type { Session } from "../session/session.ts";
import { layOut, type Box, type Calls, type Layout } from "./layout.ts";

export const [LEAST_ZOOM, MOST_ZOOM] = [1 / 8, 4];
/** Rather than shrink below this, a tree folds. */
const LEGIBLE_SCALE = 0.68;
/** The size of type that the scales are meant for, in pixels. */
const USUAL_REM = 14;
const ROOM = { levels: 16, children: 10, calls: 150 };

export function callsOf({ runner, calls }: Session): Calls {
  const { tree, known, marks, log } = calls;
  const { trace } = runner.shown.value;
  return { trace, tree: tree.value, known: known.value, marks: marks.value, log: log.value };
}

/** How much of a tree is unfolded, and how large. Zooming out makes room to unfold more. */
export class Viewport {
  /** Of the element, in pixels. */
  readonly size = signal({ width: 0, height: 0, rem: USUAL_REM });
  readonly zoom = signal(1);
  readonly calls = computed(() => callsOf(this.session));

  readonly #leastScale = computed(
    () => (LEGIBLE_SCALE * Math.min(1, this.zoom.value) * this.size.value.rem) / USUAL_REM,
  );
  /** Lays the tree out around a call, and remembers the latest result. */
  readonly #layOutAround = computed(() => {
    const calls = this.calls.value;
    const growth = 1 / Math.min(1, this.zoom.value);
    const width = this.size.value.width / this.#leastScale.value;
    const [levels, children, most] = Object.values(ROOM).map((each) => Math.ceil(each * growth));
    let latest: { focus: number; layout: Layout } | undefined;
    return (focus: number): Layout => {
      // Nothing moves for as long as the focus stays among the calls that are shown.
      const suits =
        latest && (latest.focus === focus || (focus !== TOP && findBox(latest.layout, focus)));
      if (!suits)
        latest = { focus, layout: layOut(calls, focus, { levels, children, calls: most }, width) };
      return latest!.layout;
    };
  });
  readonly layout = computed(() => this.#layOutAround.value(this.session.calls.focus.value));

  readonly scale = computed((): number => {
    const [size, { width, height }, zoom] = [this.size.value, this.layout.value, this.zoom.value];
    const fitting = Math.min(size.rem / USUAL_REM, size.width / width, size.height / height);
    return Math.max(this.#leastScale.value, fitting * Math.min(1, zoom * 2)) * Math.max(1, zoom);
  });

  constructor(private readonly session: Session) {}

  /** A factor of 0 goes back to the usual view. */
  zoomBy(factor: number): void {
    const zoom = factor === 0 ? 1 : this.zoom.value * factor;
    this.zoom.value = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom));
  }
}

export function findBox({ boxes }: Layout, call: number): Box | undefined {
  return boxes.find(({ item }) => item.kind === "call" && item.call === call);
}
