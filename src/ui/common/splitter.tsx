import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "./locale.ts";
import { useServices } from "./services.ts";

/** For each pane: its least and greatest share of its parent, in percent, and its edge that moves. */
const PANES = {
  lesson: { least: 15, most: 55, edge: "right" },
  code: { least: 25, most: 70, edge: "right" },
  inspector: { least: 10, most: 60, edge: "top" },
  calls: { least: 25, most: 80, edge: "right" },
} as const;

const PERCENT_PER_KEY = 3;

/**
 * Stands at the moving edge of a pane, and gives their parent a style such as `--code-share: 40%`.
 * A double click or Enter takes the style away again.
 */
export function Splitter({ pane }: { pane: keyof typeof PANES }): JSX.Element {
  const { storage } = useServices();
  const { least, most, edge } = PANES[pane];
  const isUpright = edge === "right";
  const element = useRef<HTMLDivElement>(null);
  const clamp = (share: number): number => Math.min(most, Math.max(least, share));
  const saved = Number(storage.setting(`${pane}-share`));
  const share = saved ? clamp(saved) : undefined;
  const [usual, setUsual] = useState<number>(least);

  function shareAt({ x, y }: { x: number; y: number }): number {
    const { left, bottom, width, height } = element.current!.parentElement!.getBoundingClientRect();
    return clamp(100 * (isUpright ? (x - left) / width : (bottom - y) / height));
  }
  const measure = (): number => shareAt(element.current!.getBoundingClientRect());

  function resize(to: number | undefined): void {
    storage.changeSetting(`${pane}-share`, to === undefined ? to : clamp(to).toFixed(1));
  }

  useLayoutEffect(() => {
    const { style } = element.current!.parentElement!;
    style.setProperty(`--${pane}-share`, share ? `${share}%` : null);
  }, [share]);

  function handleKey(event: KeyboardEvent): void {
    const keys = isUpright ? ["ArrowLeft", "", "ArrowRight"] : ["ArrowDown", "", "ArrowUp"];
    if (event.key === "Enter") resize(undefined);
    else if (!keys.includes(event.key)) return;
    else resize((share ?? measure()) + (keys.indexOf(event.key) - 1) * PERCENT_PER_KEY);
    event.preventDefault();
  }

  return (
    <div
      ref={element}
      class={`splitter ${pane}-splitter`}
      role="separator"
      aria-label={t(`view.resize.${pane}`)}
      aria-orientation={isUpright ? "vertical" : "horizontal"}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={Math.round(share ?? usual)}
      tabIndex={0}
      // Not sooner, since measuring makes the browser lay the page out.
      onFocus={() => setUsual(measure())}
      onKeyDown={handleKey}
      onDblClick={() => resize(undefined)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) resize(shareAt(event));
      }}
    />
  );
}
