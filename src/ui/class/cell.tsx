import type { Signal } from "@preact/signals";
import { Check, CircleHelp, Ellipsis, Minus, TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { summaryOf, type Outcome } from "../../classroom/outcome.ts";
import { t } from "../common/locale.ts";
import { say } from "../common/say.ts";
import type { Chosen } from "./work-dialog.tsx";

const ICONS = {
  passed: Check,
  // Its words fill the cell.
  changed: undefined,
  failed: X,
  crashed: TriangleAlert,
  notStarted: Minus,
  unchecked: Ellipsis,
  interrupted: CircleHelp,
  broken: CircleHelp,
};

interface Props extends Chosen {
  outcome: Outcome;
  r: number;
  c: number;
  isTabStop: boolean;
  cursor: Signal<number[]>;
  chosen: Signal<Chosen | undefined>;
}

export function findCellButton(r: number, c: number): HTMLElement | null {
  return document.getElementById(`outcome-${r}-${c}`);
}

/** It is rendered again only when a prop changes, so it takes no callbacks. */
export function Cell(props: Props): JSX.Element {
  const { outcome, student, column, r, c, cursor, chosen } = props;
  const Icon = ICONS[outcome.state];
  const progress = outcome.state === "failed" ? `${outcome.met}/${outcome.goals} ` : "";
  const word = t(`class.state.${outcome.state}`);
  return (
    <td>
      <button
        id={`outcome-${r}-${c}`}
        class={`outcome ${outcome.state}`}
        aria-label={`${progress}${word} · ${student.name} · ${say(column.title)}`}
        title={say(summaryOf(outcome))}
        tabIndex={props.isTabStop ? 0 : -1}
        onFocus={() => (cursor.value = [r, c])}
        onClick={() => (chosen.value = { student, column })}
      >
        {Icon && (
          <span>
            <Icon size={14} strokeWidth={2.6} aria-hidden />
            {progress && <span>{progress}</span>}
          </span>
        )}
        <span>{word}</span>
      </button>
    </td>
  );
}
