import { batch } from "@preact/signals";
import { ArrowRightLeft, LocateFixed, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { sentenceFor } from "../../checks/wording.ts";
import { LANGUAGES, type LanguageId } from "../../languages/list.ts";
import type { Fix } from "../../trace/trace.ts";
import { IconButton } from "../common/buttons.tsx";
import { Checkbox } from "../common/fields.tsx";
import { formatCount, locale, t } from "../common/locale.ts";
import { PageLink } from "../common/routes.tsx";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import type { Session } from "../session/session.ts";
import { LanguageSelect } from "./language-choice.tsx";

const MOST_LISTED = 20;

interface Props {
  session: Session;
  onSwitch(language: LanguageId): void;
}

export function RunStatus({ session, onSwitch }: Props): JSX.Element {
  const { runner, draft } = session;
  const { text, tone, share } = statusOf(session);
  const latest = runner.latest.value;
  const isCurrent = tone === "problem" && latest?.source === draft.code.value;
  const { message, place, fix } = (isCurrent && latest.trace.problem) || {};
  const offer = course.languages.find((each) => isCurrent && each === session.paste.language.value);
  const isHabit = !offer && message?.key.startsWith("syntax.python");
  return (
    <div class={`run-status ${tone}`}>
      <div>
        <p role="status" aria-label={t("ui.runResult")} aria-busy={runner.isBusy}>
          <MessageText text={text} />
        </p>
        {share !== undefined && (
          <progress aria-label={text} {...(share < 1 && { value: share })} key={share < 1} />
        )}
        {offer && <SwitchButton session={session} language={offer} onSwitch={onSwitch} />}
        {fix && <FixButton session={session} fix={fix} />}
        {isHabit && <PageLink page="python" class="button fix" />}
      </div>
      {place && (
        <IconButton
          icon={LocateFixed}
          label={t("ui.showLine")}
          onClick={() => (session.placeToShow.value = { ...place })}
        />
      )}
      <span class="settings">
        {!session.quiz && (
          <Checkbox
            label={t("ui.runAsTyped")}
            checked={runner.runsAsTyped.value}
            onChange={(isOn) =>
              draft.storage.changeSetting("run-as-typed", isOn ? undefined : "off")
            }
          />
        )}
        <LanguageSelect draft={draft} onSwitch={onSwitch} />
      </span>
    </div>
  );
}

function statusOf({ runner, draft, typing }: Session): {
  text: string;
  tone: "plain" | "notice" | "problem";
  /** How much of the interpreter has arrived, while the run waits for it. */
  share?: number;
} {
  const state = runner.state.value;
  const latest = runner.latest.value;
  if (state === "held") return { text: t("ui.held"), tone: "notice" };
  if (state === "stopped") return { text: t("ui.stopped"), tone: "notice" };
  const share = runner.loading.value;
  if (share !== undefined && runner.isBusy) {
    const key = share < 1 ? "ui.downloadingLanguage" : "ui.startingLanguage";
    return { text: t(key, { language: LANGUAGES[draft.language].name }), tone: "plain", share };
  }
  const progress = runner.progress.value;
  if (progress !== undefined)
    return { text: t("ui.stillRunning", { steps: formatCount(progress) }), tone: "plain" };
  // A quick run goes straight from one result to the next, without a flash in between.
  if (!latest || runner.isSlow.value) return { text: t("ui.running"), tone: "plain" };
  if (!runner.runsAsTyped.value && latest.source !== draft.code.value)
    return { text: t("ui.changed"), tone: "plain" };

  const { problem, status, steps } = latest.trace;
  const isFixing = typing.line.value !== undefined && latest.source !== draft.code.value;
  if (problem && isFixing) return { text: t("ui.typing"), tone: "plain" };
  if (problem) return { text: sentenceFor(problem, locale.value), tone: "problem" };
  if (status === "needs-input") return { text: t("ui.needsAnswer"), tone: "notice" };
  return { text: t("ui.finished", { steps: formatCount(steps.length) }), tone: "plain" };
}

export function WarningsList({ session }: { session: Session }): JSX.Element | null {
  const warnings = session.warnings.value;
  if (warnings.length === 0) return null;
  return (
    <ul class="warnings" aria-label={t("ui.warnings")}>
      {warnings.slice(0, MOST_LISTED).map(({ message, place, fix }, i) => (
        <li key={i}>
          <button class="line" onClick={() => (session.placeToShow.value = { ...place })}>
            {t("ui.warningLine", { line: place.line })}
          </button>
          <p>
            <MessageText text={say(message)} /> {fix && <FixButton session={session} fix={fix} />}
          </p>
        </li>
      ))}
    </ul>
  );
}

function SwitchButton({
  session,
  language,
  onSwitch,
}: Props & { language: LanguageId }): JSX.Element {
  function move(): void {
    batch(() => {
      session.paste.moveTo(language);
      onSwitch(language);
    });
  }
  return (
    <button class="fix" onClick={move}>
      <ArrowRightLeft size={13} aria-hidden />
      <span>{t("ui.switchTo", { language: LANGUAGES[language].name })}</span>
    </button>
  );
}

function FixButton({ session, fix }: { session: Session; fix: Fix }): JSX.Element {
  return (
    <button class="fix" onClick={() => session.applyFix(fix)}>
      <Wrench size={13} aria-hidden />
      <span>
        <MessageText text={say(fix.label)} />
      </span>
    </button>
  );
}
