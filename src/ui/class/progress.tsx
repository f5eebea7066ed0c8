import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import type { Overview } from "./overview.ts";

export function Progress({ overview }: { overview: Overview }): JSX.Element {
  const { rows, started, unchecked, unjudged } = overview.table.value;
  const refused = overview.roster.value.refusals.length;
  const isStopped = overview.isStopped.value;
  const done = started - unchecked;
  const stage = unchecked === 0 ? "finished" : isStopped ? "stopped" : "checking";
  const canRetry = unchecked === 0 && unjudged > 0;

  return (
    <div class="bar class-progress" aria-busy={stage === "checking"}>
      {/* The count stays out of it, or a screen reader would never fall silent. */}
      <p role="status">
        <span>{t(`class.${stage}`, { students: rows.length, sketches: started - unjudged })}</span>{" "}
        {refused > 0 && <b>{t("class.refused", { count: refused })}</b>}{" "}
        {canRetry && <b>{t("class.unjudged", { count: unjudged })}</b>}
      </p>
      {canRetry && <button onClick={() => overview.retry()}>{t("class.retry")}</button>}
      {unchecked > 0 && (
        <>
          <progress aria-label={t("class.progress")} value={done} max={started} />
          <span class="note">
            {done} / {started}
          </span>
          <button onClick={() => (isStopped ? overview.resume() : overview.stop())}>
            {t(isStopped ? "class.resume" : "class.stop")}
          </button>
        </>
      )}
    </div>
  );
}
