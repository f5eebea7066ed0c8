import type { JSX, TargetedKeyboardEvent } from "preact";
import { phrase } from "../common/say.tsx";
import { VIEWS, type CallExplorer } from "../session/call-explorer.ts";

const NAMES = { picture: "tree.picture", tree: "tree.title" } as const;

/** `id` is that of the panel which they switch. */
export function ViewTabs({ calls, id }: { calls: CallExplorer; id: string }): JSX.Element {
  const shown = calls.view.value;

  function handleKey({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const other = currentTarget.querySelector<HTMLElement>('[aria-selected="false"]')!;
    other.focus();
    other.click();
  }

  return (
    <div class="view-tabs" role="tablist" aria-label={phrase("tree.views")} onKeyDown={handleKey}>
      {VIEWS.map((view) => (
        <button
          key={view}
          id={id + view}
          role="tab"
          aria-selected={view === shown}
          aria-controls={id}
          tabIndex={view === shown ? 0 : -1}
          onClick={() => (calls.chosenView.value = view)}
        >
          {phrase(NAMES[view])}
        </button>
      ))}
    </div>
  );
}
