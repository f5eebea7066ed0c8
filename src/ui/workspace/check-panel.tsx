import { useComputed } from "@preact/signals";
import { Check, Circle, X } from "lucide-preact";
import type { JSX } from "preact";
import { NoVerdict, type Verdict } from "../../checks/verdict.ts";
import { sentenceFor, titleOfGoal } from "../../checks/wording.ts";
import { message } from "../../messages/message.ts";
import { emptyTrace } from "../../trace/trace.ts";
import { formatCount, locale, t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { describeCase } from "../compare/describe-case.ts";
import type { Checker } from "../session/checker.ts";
import type { Draft } from "../session/draft.ts";
import { faultScene } from "../stage/layers.ts";
import type { Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";

const ICONS = { met: Check, failed: X, untried: Circle };

export function CheckPanel({ checker, draft }: { checker: Checker; draft: Draft }): JSX.Element {
  const hasNoResult = checker.isChecking.value || checker.fault.value;
  const result = hasNoResult ? undefined : checker.result.value;
  const untried = checker.check.value?.goals.map(({ title }) => ({
    title,
    state: "untried" as const,
  }));
  const goals: Verdict["goals"] = result?.goals ?? untried ?? [];
  const isStale = !!result && result.source !== draft.code.value;
  const { failure, picture = emptyTrace() } = result ?? {};
  const hasPicture = picture.marks.kind.length > 0 || picture.board || failure?.spots.stretches;
  // A fault in a call that the check made itself would not show in the sketch's own run.
  const isLoadable = picture.steps.length > 0 && picture.readings.length === 0;

  return (
    <section class={isStale ? "panel checks stale" : "panel checks"}>
      <div>
        <h2 class="eyebrow">
          {t("ui.checks")} {isStale && <span class="aside">{t("ui.checkAgain")}</span>}
        </h2>
        <p
          role="status"
          aria-label={t("ui.checkResult")}
          class={result && (failure ? "verdict failed" : "verdict met")}
        >
          <MessageText text={sentenceOf(checker)} />
        </p>
        <ul>
          {goals.map(({ title, state }, i) => {
            const Icon = ICONS[state];
            return (
              <li key={i} class={state}>
                <Icon
                  size={15}
                  strokeWidth={state === "untried" ? 2 : 3}
                  role="img"
                  aria-label={t(`ui.goal.${state}`)}
                />
                <span>
                  <MessageText text={titleOfGoal(title, draft.language, locale.value)} />
                </span>
              </li>
            );
          })}
        </ul>
      </div>
      {failure && (hasPicture || isLoadable) && (
        <div class="failing-case">
          {hasPicture && <FailingPicture checker={checker} />}
          <p class="note">{describeCase(failure.inputs)}</p>
          <button onClick={() => (draft.checkCase.value = failure.inputs)}>
            {t("ui.loadCase")}
          </button>
        </div>
      )}
    </section>
  );
}

function sentenceOf({ isChecking, progress, fault, result }: Checker): string {
  if (isChecking.value) {
    const steps = progress.value;
    return steps ? t("ui.stillRunning", { steps: formatCount(steps) }) : t("ui.checking");
  }
  if (fault.value instanceof NoVerdict)
    return t("ui.noVerdict", { reason: say(fault.value.reason) });
  if (fault.value) return t("ui.checkBroken", { text: String(fault.value) });
  if (!result.value) return "";
  return result.value.failure
    ? sentenceFor(result.value.failure, locale.value)
    : say(message("check.passed"));
}

function FailingPicture({ checker }: { checker: Checker }): JSX.Element {
  const scene = useComputed((): Scene => {
    const { picture = emptyTrace(), failure } = checker.result.value ?? {};
    return faultScene(picture, failure?.spots);
  });
  return <Stage scene={scene} label={t("ui.failingPicture")} />;
}
