import { useComputed, useSignal } from "@preact/signals";
import { History, Play, Share2, Square } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import type { LanguageId } from "../../languages/list.ts";
import { Menu } from "../common/buttons.tsx";
import { afterFirstPicture, lazyPart, useLoaded } from "../common/loading.tsx";
import { formatTime, t } from "../common/locale.ts";
import type { Editor } from "../editor/editor.tsx";
import { topLineFor } from "../editor/top-line.ts";
import type { Draft } from "../session/draft.ts";
import type { Session } from "../session/session.ts";
import { CheckPanel } from "./check-panel.tsx";
import { ConsolePanel } from "./console-panel.tsx";
import { LanguageNotes } from "./language-choice.tsx";
import { QuizPanel } from "./quiz-panel.tsx";
import { RunStatus, WarningsList } from "./run-status.tsx";

const ShareDialog = lazyPart(async () => (await import("../share/share-dialog.tsx")).ShareDialog);
const CompareDialog = lazyPart(
  async () => (await import("../compare/compare-dialog.tsx")).CompareDialog,
);

/** A sketch that is slow to draw must not keep its author from the code. */
const LONGEST_WAIT_MILLISECONDS = 1500;

interface Props {
  session: Session;
  onSwitch(language: LanguageId): void;
}

export function CodePane({ session, onSwitch }: Props): JSX.Element {
  const { draft, runner, checker, quiz } = session;
  const activity = draft.activity.value;
  const isComparing = useSignal(false);
  const isSharing = useSignal(false);
  const canCompare = activity.type === "exercise" && (activity.solutions[0] ?? activity.recordings);

  return (
    <section class={`code-pane ${activity.type}-pane`} aria-label={t("ui.codePane")}>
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
            {canCompare && (
              <button onClick={() => (isComparing.value = true)}>{t("ui.compare")}</button>
            )}
          </>
        )}
        <span class="spacer" />
        {!quiz && (
          <>
            <EarlierVersions draft={draft} />
            <button onClick={() => draft.reset()}>{t("ui.reset")}</button>
          </>
        )}
        <button
          class="share-button"
          aria-label={t("share.button")}
          title={t("share.title")}
          aria-haspopup="dialog"
          onClick={() => (isSharing.value = true)}
        >
          <Share2 size={14} aria-hidden />
          <span>{t("share.button")}</span>
        </button>
        {isSharing.value && <ShareDialog draft={draft} onClose={() => (isSharing.value = false)} />}
      </div>
      {draft.beforeReset.value && (
        <div class="banner" role="alert">
          <span>{t("ui.wasReset")}</span>
          <button onClick={() => draft.undoReset()}>{t("ui.undo")}</button>
        </div>
      )}
      <LanguageNotes draft={draft} />
      <LazyEditor key={draft.language} session={session} />
      {/* It outlasts a switch of language, so that its select keeps the focus. */}
      <RunStatus session={session} onSwitch={onSwitch} />
      <Fragment key={`panels ${draft.language}`}>
        <ConsolePanel session={session} />
        <WarningsList session={session} />
        {checker && <CheckPanel checker={checker} draft={draft} />}
        {quiz && activity.type === "prediction" && (
          <QuizPanel quiz={quiz} prediction={activity} player={runner.player} />
        )}
      </Fragment>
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

let Ready: typeof Editor | undefined;

async function loadEditor(canWait: boolean): Promise<typeof Editor> {
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MILLISECONDS));
  if (canWait) await Promise.race([afterFirstPicture(), timeout]);
  return (Ready = (await import("../editor/editor.tsx")).Editor);
}

/** The editor is a quarter of the page's bytes, so the code is plain text until the first picture. */
function LazyEditor({ session }: { session: Session }): JSX.Element {
  // While an interpreter downloads, the picture is too far off to wait for.
  const canWait = useComputed(() => session.runner.loading.value === undefined).value;
  const Loaded = useLoaded(() => loadEditor(canWait), String(canWait)) ?? Ready;
  if (Loaded) return <Loaded session={session} />;
  const { code, firstLineToEdit } = session.draft;
  const inSight = code.value.split("\n").slice(topLineFor(firstLineToEdit) - 1);
  return <pre class="editor plain-code">{inSight.join("\n")}</pre>;
}

function EarlierVersions({ draft }: { draft: Draft }): JSX.Element | null {
  const { earlier = [], passedCode } = draft.work;
  const versions = [
    ...(passedCode === undefined ? [] : [{ code: passedCode, name: t("ui.passedVersion") }]),
    ...earlier.map(({ code, savedAt }) => ({ code, name: formatTime(savedAt) })),
  ].filter(({ code }) => code !== draft.code.value);
  if (versions.length === 0) return null;

  return (
    <Menu class="icon" label={t("ui.earlierVersions")} content={<History size={16} aria-hidden />}>
      <p class="note">{t("ui.earlierVersionsText")}</p>
      {versions.map(({ code, name }, i) => (
        <button key={i} onClick={() => draft.restore(code)} class="version">
          <span>{name}</span>
          <small>{t("ui.lineCount", { count: code.trimEnd().split("\n").length })}</small>
          <code>{firstOwnLine(code, draft.code.value)}</code>
        </button>
      ))}
    </Menu>
  );
}

/** Tells versions apart: the first line of one that the current code lacks. */
function firstOwnLine(version: string, current: string): string {
  const lines = new Set(current.split("\n"));
  return version.split("\n").find((line) => line.trim() && !lines.has(line)) ?? "";
}
