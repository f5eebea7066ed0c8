import { useSignal } from "@preact/signals";
import { Play, Square } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { lazyPart } from "../common/lazy-part.tsx";
import type { Session } from "../session/session.ts";
import { ShareButton } from "../share/share-button.tsx";
import { CheckPanel } from "./check-panel.tsx";
import { ConsolePanel } from "./console-panel.tsx";
import { EarlierVersions } from "./earlier-versions.tsx";
import { LazyEditor } from "./lazy-editor.tsx";
import { QuizPanel } from "./quiz-panel.tsx";
import { RunStatus } from "./run-status.tsx";
import { WarningsList } from "./warnings-list.tsx";

const CompareDialog = lazyPart(
  async () => (await import("../compare/compare-dialog.tsx")).CompareDialog,
);

export function CodePane({ session }: { session: Session }): JSX.Element {
  const { draft, runner, checker, quiz } = session;
  const activity = draft.activity.value;
  const isComparing = useSignal(false);

  return (
    <section class="code-pane" aria-label={t("ui.codePane")}>
      <div class="bar toolbar">
        <button
          class={checker ? "solid" : "solid primary"}
          title="Ctrl Enter"
          onClick={() => runner.run("play")}
        >
          <Play size={13} aria-hidden />
          {t("ui.run")}
        </button>
        <StopButton session={session} />
        {checker && (
          <>
            <button class="primary" title="Ctrl Shift Enter" onClick={() => checker.run()}>
              {t("ui.check")}
            </button>
            <button onClick={() => (isComparing.value = true)}>{t("ui.compare")}</button>
          </>
        )}
        <span class="spacer" />
        {!quiz && (
          <>
            <EarlierVersions draft={draft} />
            <button onClick={() => draft.reset()}>{t("ui.reset")}</button>
          </>
        )}
        <ShareButton draft={draft} />
      </div>
      {draft.beforeReset.value && (
        <div class="banner" role="alert">
          <span>{t("ui.wasReset")}</span>
          <button onClick={() => draft.undoReset()}>{t("ui.undo")}</button>
        </div>
      )}
      <LazyEditor session={session} />
      <RunStatus session={session} />
      <ConsolePanel session={session} />
      <WarningsList session={session} />
      {checker && <CheckPanel checker={checker} draft={draft} />}
      {quiz && activity.type === "prediction" && (
        <QuizPanel quiz={quiz} prediction={activity} player={runner.player} />
      )}
      {isComparing.value && activity.type === "exercise" && (
        <CompareDialog
          session={session}
          exercise={activity}
          onClose={() => (isComparing.value = false)}
        />
      )}
    </section>
  );
}

/** It always works, but does not light up for a run that is over before it could be pressed. */
function StopButton({ session }: { session: Session }): JSX.Element {
  const { runner, checker } = session;
  const isBusy =
    runner.isSlow.value || runner.player.direction.value !== 0 || checker?.isChecking.value;
  return (
    <button class={isBusy ? "solid" : "solid idle"} onClick={() => session.stop()}>
      <Square size={11} aria-hidden />
      {t("ui.stop")}
    </button>
  );
}
