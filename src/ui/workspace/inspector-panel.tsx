import { ChevronDown, ChevronRight, CornerLeftDown, Grid3x3, Repeat } from "lucide-preact";
import type { JSX } from "preact";
import type { MessageKey } from "../../messages/message.ts";
import { findEndedCall, findPeriod, type StackFrame } from "../../trace/calls.ts";
import type { Variable } from "../../trace/snapshot.ts";
import type { Trace } from "../../trace/trace.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import type { Player } from "../player/player.ts";
import type { Inspector } from "../session/inspector.ts";
import { overlayColor } from "../stage/overlay.ts";

const ENDLESS_RECURSIONS: unknown[] = [
  "limit.depth",
  "limit.depthWithoutBoard",
  "limit.printingInRecursion",
  "limit.marksInRecursion",
] satisfies MessageKey[];

interface Props {
  inspector: Inspector;
  player: Player;
}

export function CallsList({ inspector, player }: Props): JSX.Element {
  const trace = player.trace.value;
  const { outer, folded, inner } = inspector.stack.value;
  const depth = player.frames.value.length - 1;
  const labelOf = (frame: StackFrame): string =>
    frame.start < 0
      ? t("ui.sketchFrame")
      : `${nameOf(trace, frame.start)}(${inspector.argumentsOf(frame)?.join(", ") ?? "…"})`;

  const innermostFirst = inner.toReversed();
  const isEndless = player.isAtEnd.value && ENDLESS_RECURSIONS.includes(trace.problem?.message.key);
  const cycle = isEndless ? findCycle(trace, innermostFirst, labelOf) : [];

  const row = (frame: StackFrame): JSX.Element => (
    <li key={frame.start} class={cycle.includes(frame) ? "repeats" : undefined}>
      <button
        aria-pressed={frame === inspector.selected.value}
        onClick={() => inspector.choose(frame)}
      >
        <span translate={frame.start < 0}>{labelOf(frame)}</span>
        {frame.latest >= 0 && (
          <small>{t("ui.onLine", { line: trace.sites[trace.steps[frame.latest]].line })}</small>
        )}
      </button>
    </li>
  );

  return (
    <section class="calls" aria-label={t("ui.calls")}>
      <h2 class="eyebrow">
        {t("ui.calls")} {depth > 0 && <span class="aside">{t("ui.depth", { depth })}</span>}
      </h2>
      <EndedCall inspector={inspector} player={player} />
      {cycle.length > 0 && (
        <p class="note repeats">
          <Repeat size={14} aria-hidden /> {t("ui.callsRepeat")}
        </p>
      )}
      {inner.length === 0 && <p class="note">{t("ui.noCalls")}</p>}
      <ol>
        {innermostFirst.map(row)}
        {folded > 0 && (
          <li>
            <button class="folded" onClick={() => inspector.unfold()}>
              {t("ui.moreCalls", { count: folded })}
            </button>
          </li>
        )}
        {outer.toReversed().map(row)}
      </ol>
    </section>
  );
}

function nameOf({ sites, steps }: Trace, start: number): string {
  return sites[steps[start]].call || "function";
}

/** One round of an endless recursion: with its arguments if they repeat too, else by its lines. */
function findCycle(
  trace: Trace,
  innermostFirst: StackFrame[],
  labelOf: (frame: StackFrame) => string,
): StackFrame[] {
  const siteOf = (frame: StackFrame): number => trace.steps[frame.start];
  const recurs = (frame: StackFrame): boolean =>
    innermostFirst.some((other) => other !== frame && siteOf(other) === siteOf(frame));
  const frames = innermostFirst.filter(recurs);
  const period = findPeriod(frames.map(labelOf)) ?? findPeriod(frames.map(siteOf));
  return frames.slice(0, period);
}

function EndedCall({ inspector, player }: Props): JSX.Element | null {
  const trace = player.trace.value;
  const start = findEndedCall(trace, player.step.value);
  if (start === undefined || start < 0) return null;
  const value = inspector.isBehind.value ? undefined : inspector.snapshot.value?.returned;
  const name = nameOf(trace, start);
  return (
    <p class="note returned">
      <CornerLeftDown size={14} aria-hidden />
      <span>
        {value === undefined ? t("ui.returned", { name }) : t("ui.returnedValue", { name, value })}
      </span>
    </p>
  );
}

export function VariablesList({ inspector }: { inspector: Inspector }): JSX.Element {
  const { locals = [], globals = [] } = inspector.snapshot.value ?? {};
  // Grids and lists are what a search changes; sizes and other constants can wait below.
  const mazeFirst = globals.toSorted((a, b) => interestOf(b) - interestOf(a));
  return (
    <section
      class={inspector.isOfEarlierRun.value ? "variables outdated" : "variables"}
      aria-label={t("ui.variables")}
      tabIndex={0}
      aria-busy={inspector.isBehind.value}
    >
      <h2 class="eyebrow">{t("ui.variables")}</h2>
      {locals.length + globals.length === 0 && <p class="note">{t("ui.noVariables")}</p>}
      <Variables list={locals} label={t("ui.locals")} inspector={inspector} />
      {locals.length > 0 && globals.length > 0 && <h3 class="eyebrow">{t("ui.globals")}</h3>}
      <Variables list={mazeFirst} label={t("ui.globals")} inspector={inspector} />
    </section>
  );
}

function interestOf({ columns, canOverlay }: Variable): number {
  return Number(canOverlay) + Number(columns !== undefined);
}

interface VariablesListProps {
  list: Variable[];
  label?: string;
  /** How many more there are than are listed. */
  more?: number;
  inspector: Inspector;
}

function Variables({ list, label, more = 0, inspector }: VariablesListProps): JSX.Element | null {
  if (list.length === 0) return null;
  return (
    <ul aria-label={label}>
      {list.map((variable) => (
        <VariableRow key={variable.path} variable={variable} inspector={inspector} />
      ))}
      {more > 0 && <li class="note">{t("ui.moreParts", { count: more })}</li>}
    </ul>
  );
}

function VariableRow({
  variable,
  inspector,
}: {
  variable: Variable;
  inspector: Inspector;
}): JSX.Element {
  const { name, path, preview, partCount, columns, parts, canOverlay } = variable;
  const isOpen = inspector.opened.value.includes(path);
  const layer = inspector.overlaid.value.indexOf(path);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const size = columns ? `${partCount}×${columns}` : partCount > 4 && `${partCount}`;
  const text = (
    <span title={preview} translate={false}>
      <b>{name}</b> = {size && <i>({size}) </i>}
      {preview}
    </span>
  );
  return (
    <li>
      <div
        class="variable"
        style={layer < 0 ? undefined : { "--overlay": overlayColor(layer), "--corner": layer }}
      >
        {partCount === 0 ? (
          text
        ) : (
          <button
            class="opener"
            aria-expanded={isOpen}
            onClick={() => inspector.toggle("opened", path)}
          >
            <Chevron size={12} aria-hidden />
            {text}
          </button>
        )}
        {(canOverlay || layer >= 0) && (
          <IconButton
            icon={Grid3x3}
            label={t("ui.overlay", { name })}
            pressed={layer >= 0}
            onClick={() => inspector.toggle("overlaid", path)}
          />
        )}
      </div>
      {isOpen && parts && (
        <Variables list={parts} more={partCount - parts.length} inspector={inspector} />
      )}
    </li>
  );
}
