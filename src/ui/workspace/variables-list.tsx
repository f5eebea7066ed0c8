import { ChevronDown, ChevronRight, Grid3x3 } from "lucide-preact";
import type { JSX } from "preact";
import type { Variable } from "../../trace/snapshot.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import type { Inspector } from "../session/inspector.ts";
import { overlayColor } from "../stage/overlay.ts";

export function VariablesList({ inspector }: { inspector: Inspector }): JSX.Element {
  const isHeldBack = inspector.isHeldBack.value;
  const { locals = [], globals = [] } = (!isHeldBack && inspector.snapshot.value) || {};
  // Grids and lists are what a search changes; sizes and other constants can wait below.
  const mazeFirst = globals.toSorted((a, b) => interestOf(b) - interestOf(a));
  return (
    <section
      class={inspector.isOfEarlierRun.value && !isHeldBack ? "variables outdated" : "variables"}
      aria-label={t("ui.variables")}
      tabIndex={0}
      aria-busy={inspector.isBehind.value}
    >
      <h2 class="eyebrow">{t("ui.variables")}</h2>
      {isHeldBack ? (
        <button onClick={() => (inspector.isAskedFor.value = true)}>{t("ui.showVariables")}</button>
      ) : (
        locals.length + globals.length === 0 && <p class="note">{t("ui.noVariables")}</p>
      )}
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
