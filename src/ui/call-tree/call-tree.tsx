import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import {
  findFirstChild,
  findNextSibling,
  findPreviousSibling,
  TOP,
  type CallTree as Tree,
} from "../../trace/call-tree.ts";
import { IconButton } from "../common/buttons.tsx";
import { phrase } from "../common/say.tsx";
import { handleTimelineKey } from "../player/timeline.tsx";
import type { CallExplorer } from "../session/call-explorer.ts";
import type { Session } from "../session/session.ts";
import { ZOOM_KEYS } from "../stage/zoom.tsx";
import { idOfCall, TreeDrawing } from "./drawing.tsx";
import { useScrolling } from "./scrolling.ts";
import { findBox, LEAST_ZOOM, MOST_ZOOM, Viewport } from "./viewport.ts";

/** The picture stands above a tree of up to this many levels, and beside a deeper one. */
const MOST_SHALLOW_LEVELS = 6;

/** Where each key leads from a call, among the first `count`. */
const MOVES: Record<string, (tree: Tree, call: number, count: number) => number | undefined> = {
  ArrowUp: ({ parent }, call) => parent[call],
  ArrowDown: findFirstChild,
  ArrowLeft: (tree, call) => findPreviousSibling(tree, call) ?? tree.parent[call],
  ArrowRight: (tree, call, count) => findNextSibling(tree, call, count) ?? tree.after[call],
  Home: () => 0,
  End: (_tree, _call, count) => count - 1,
};

/** The tree, and the bar below it. */
export function CallTree({ session }: { session: Session }): JSX.Element {
  const { calls } = session;
  const viewport = useMemo(() => new Viewport(session), []);
  const tree = calls.tree.value;
  const hasCalls = tree.start.length > 0;
  const isDeep = useMemo(() => tree.depth.some((depth) => depth >= MOST_SHALLOW_LEVELS), [tree]);
  return (
    <>
      <div class={isDeep ? "tree-frame deep" : "tree-frame"} aria-busy={calls.isLoading.value}>
        {hasCalls ? (
          <TreeView session={session} viewport={viewport} />
        ) : (
          <p class="note">{phrase("tree.noCalls")}</p>
        )}
        {hasCalls && !calls.isLoading.value && !calls.log.value && (
          <p class="note no-values">{phrase("tree.noValues")}</p>
        )}
      </div>
      <div class="bar caption tree-caption">
        <Counts calls={calls} />
        {calls.hasHelpers.value && (
          <label class="field">
            <input
              type="checkbox"
              checked={calls.showsHelpers.value}
              onChange={({ currentTarget }) => (calls.showsHelpers.value = currentTarget.checked)}
            />
            {phrase("tree.helpers")}
          </label>
        )}
        <ZoomButtons viewport={viewport} />
      </div>
    </>
  );
}

function TreeView({ session, viewport }: { session: Session; viewport: Viewport }): JSX.Element {
  const { calls, runner, pointedLine } = session;
  const { player } = runner;
  const [element, id] = [useRef<HTMLDivElement>(null), useId()];
  const [layout, scale, begun] = [
    viewport.layout.value,
    viewport.scale.value,
    calls.counts.value.calls,
  ];
  useScrolling(element, viewport, calls.focus.value);
  // Between calls, the keyboard starts from the first that is shown.
  const first = layout.boxes.find(({ item }) => item.kind === "call" && item.call !== TOP);
  const focus = calls.focus.value === TOP ? (first?.item.call ?? 0) : calls.focus.value;
  const isLoading = calls.isLoading.value;
  const hasFocus = focus < begun && !isLoading && !!findBox(layout, focus);

  const drawing = (
    <svg
      role="none"
      width={Math.floor(layout.width * scale)}
      height={Math.floor(layout.height * scale)}
      viewBox={`0 0 ${layout.width} ${layout.height}`}
    >
      <TreeDrawing
        {...{ id, layout, focus }}
        calls={viewport.calls.value}
        step={player.step.value}
        line={session.isCurrent ? pointedLine.value : undefined}
      />
    </svg>
  );
  // The last run's tree stays until the new one has its values, or it would blink at every edit.
  const lastLoaded = useRef<JSX.Element>(undefined);
  if (!isLoading) lastLoaded.current = drawing;

  function handleKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (key in ZOOM_KEYS) viewport.zoomBy(ZOOM_KEYS[key]);
    else if (key === "Enter" && hasFocus) calls.goTo(focus);
    else if (key in MOVES && hasFocus) {
      const next = MOVES[key](calls.tree.value, focus, begun) ?? TOP;
      if (next !== TOP && next < begun) {
        calls.browse(next);
        calls.point(next);
      }
    } else return handleTimelineKey(player, event);
    event.preventDefault();
  }

  function handleClick({ target }: MouseEvent): void {
    const { kind, call } = itemAt(target);
    if (call === undefined) return;
    if (kind === "call") calls.goTo(call);
    else calls.browse(call);
  }

  function handlePointer({ target }: PointerEvent): void {
    const { kind, call } = itemAt(target);
    calls.point(kind === "call" ? call : undefined);
  }

  return (
    <>
      <div
        ref={element}
        class="call-tree"
        role={begun > 0 ? "tree" : "group"}
        aria-orientation={begun > 0 ? "horizontal" : undefined}
        aria-label={phrase("tree.title")}
        aria-describedby={`${id}keys`}
        // A screen reader would otherwise read out every call as it plays.
        aria-activedescendant={
          hasFocus && player.direction.value === 0 ? idOfCall(id, focus) : undefined
        }
        tabIndex={0}
        translate={false}
        onKeyDown={handleKey}
        onClick={handleClick}
        onPointerOver={handlePointer}
        onPointerLeave={() => calls.point(undefined)}
        onBlur={() => calls.point(undefined)}
      >
        {(isLoading && lastLoaded.current) || drawing}
      </div>
      {begun === 0 && <p class="note">{phrase("tree.noCallsYet")}</p>}
      <p id={`${id}keys`} class="key-hint">
        {phrase("tree.keys")}
      </p>
    </>
  );
}

function itemAt(target: EventTarget | null): { kind?: string; call?: number } {
  const { kind, call = TOP } =
    (target as Element).closest<SVGElement>("[data-call]")?.dataset ?? {};
  return Number(call) === TOP ? {} : { kind, call: Number(call) };
}

/** It is also the key to the tree's marks. */
function Counts({ calls }: { calls: CallExplorer }): JSX.Element {
  const counts = calls.counts.value;
  const say = (name: keyof typeof counts): JSX.Element | false =>
    (name === "calls" || counts[name] > 0) && (
      <span data-count={name}>
        {phrase(`tree.${name}${counts[name] === 1 ? "One" : ""}`, { count: counts[name] })}
      </span>
    );
  return (
    <p class="counts">
      {say("calls")} {say("baseCases")} {say("repeats")} {say("open")}
    </p>
  );
}

function ZoomButtons({ viewport }: { viewport: Viewport }): JSX.Element {
  const zoom = viewport.zoom.value;
  const buttons = [
    { icon: ZoomOut, label: phrase("ui.zoomOut"), keys: "-", isOff: zoom <= LEAST_ZOOM },
    { icon: ZoomIn, label: phrase("ui.zoomIn"), keys: "+", isOff: zoom >= MOST_ZOOM },
    { icon: Maximize, label: phrase("ui.zoomBack"), keys: "0", isOff: zoom === 1 },
  ];
  return (
    <div class="zoom">
      {buttons.map(({ isOff, ...button }) => (
        <IconButton
          key={button.keys}
          {...button}
          aria-disabled={isOff}
          onClick={() => viewport.zoomBy(ZOOM_KEYS[button.keys])}
        />
      ))}
    </div>
  );
}
