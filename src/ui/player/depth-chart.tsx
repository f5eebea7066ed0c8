import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { depthProfile } from "../../trace/depth.ts";
import type { Trace } from "../../trace/trace.ts";
import { t } from "../common/locale.ts";

const COLUMNS = 300;
/** A shallow run should not look as tall as a deep one. */
const LEAST_FULL_DEPTH = 4;

interface Props {
  trace: Trace;
  /** The step from which the chart is blank: a rise or fall would give a prediction away. */
  until?: number;
}

/** The depth of calls over the whole run. */
export function DepthChart({ trace, until = Infinity }: Props): JSX.Element {
  const whole = useMemo(() => depthProfile(trace, COLUMNS), [trace]);
  const known = (until / trace.steps.length) * whole.length;
  const profile = whole.map((depth, i) => (i + 1 > known ? 0 : depth));
  const deepest = Math.max(0, ...profile);
  const top = Math.max(LEAST_FULL_DEPTH, deepest);
  const outline = profile.map((depth, i) => `V${top - depth}H${i + 1}`).join("");
  return (
    <svg
      class="depth-chart"
      viewBox={`0 0 ${profile.length || 1} ${top}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("ui.depthChart", { deepest })}
    >
      <path d={`M0 ${top}${outline}V${top}Z`} />
    </svg>
  );
}
