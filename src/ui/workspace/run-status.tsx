import { LocateFixed } from "lucide-preact";
import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { IconButton } from "../common/icon-button.tsx";
import { formatCount, locale, t } from "../common/locale.ts";
import { PYTHON_GUIDE } from "../common/routes.ts";
import { Words } from "../common/words.tsx";
import type { Session } from "../session/session.ts";
import { FixButton } from "./fix-button.tsx";

export function RunStatus({ session }: { session: Session }): JSX.Element {
  const { text, tone } = statusOf(session);
  const latest = session.runner.latest.value;
  const isCurrent = tone === "problem" && latest?.source === session.draft.code.value;
  const { message, place, fix } = (isCurrent && latest.trace.problem) || {};
  return (
    <div class={`run-status ${tone}`}>
      <div>
        <p role="status" aria-label={t("ui.runResult")} aria-busy={session.runner.isBusy}>
          <Words text={text} />
        </p>
        {fix && <FixButton session={session} fix={fix} />}
        {message?.key === "syntax.python" && (
          <a class="button fix" href={PYTHON_GUIDE}>
            {t("ui.pythonGuide")}
          </a>
        )}
      </div>
      {place && (
        <IconButton
          icon={LocateFixed}
          label={t("ui.showLine")}
          onClick={() => (session.placeToShow.value = { ...place })}
        />
      )}
      {!session.quiz && (
        <label>
          <input
            type="checkbox"
            checked={session.runner.runsAsTyped.value}
            onChange={({ currentTarget }) =>
              session.draft.storage.changeSetting(
                "run-as-typed",
                currentTarget.checked ? undefined : "off",
              )
            }
          />
          {t("ui.runAsTyped")}
        </label>
      )}
    </div>
  );
}

function statusOf({ runner, draft, typing }: Session): {
  text: string;
  tone: "plain" | "notice" | "problem";
} {
  const state = runner.state.value;
  const latest = runner.latest.value;
  if (state === "held") return { text: t("ui.held"), tone: "notice" };
  if (state === "stopped") return { text: t("ui.stopped"), tone: "notice" };
  const progress = runner.progress.value;
  if (progress !== undefined)
    return { text: t("ui.stillRunning", { steps: formatCount(progress) }), tone: "plain" };
  // A quick run goes straight from one result to the next, without a flash in between.
  if (!latest || runner.isSlow.value) return { text: t("ui.running"), tone: "plain" };
  if (!runner.runsAsTyped.value && latest.source !== draft.code.value)
    return { text: t("ui.changed"), tone: "plain" };

  const { problem, status, steps } = latest.trace;
  const isMending = typing.line.value !== undefined && latest.source !== draft.code.value;
  if (problem && isMending) return { text: t("ui.typing"), tone: "plain" };
  if (problem) return { text: sentenceFor(problem, locale.value), tone: "problem" };
  if (status === "needs-input") return { text: t("ui.needsAnswer"), tone: "notice" };
  return { text: t("ui.finished", { steps: formatCount(steps.length) }), tone: "plain" };
}
