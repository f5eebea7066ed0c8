import { useComputed } from "@preact/signals";
import { Split } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { findPictureFault, isBlank } from "../../checks/picture/compare.ts";
import { Run } from "../../checks/run.ts";
import type { Exercise, Solution } from "../../course/course.ts";
import { DEFAULT_SEED } from "../../engine/request.ts";
import { LANGUAGES } from "../../languages/list.ts";
import type { InterfaceKey } from "../../messages/interface.ts";
import { translate } from "../../messages/message.ts";
import type { Difference } from "../../trace/difference.ts";
import { RadioRow } from "../common/buttons.tsx";
import { CloseButton, LargeDialog, useBackToClose } from "../common/dialog.tsx";
import { ParamControl } from "../common/fields.tsx";
import { locale, t } from "../common/locale.ts";
import { useModel } from "../common/services.ts";
import { MessageText } from "../common/words.tsx";
import { LockstepBar } from "../player/lockstep.tsx";
import type { Session } from "../session/session.ts";
import { CodeDiff } from "./code-diff.tsx";
import { ComparePictures, findDifference } from "./compare-pictures.tsx";
import { Comparison } from "./comparison.ts";
import { describeCase } from "./describe-case.ts";

interface Props {
  session: Session;
  exercise: Exercise;
  onClose(): void;
}

export function CompareDialog({
  session: { draft, runner, checker },
  exercise,
  onClose,
}: Props): JSX.Element {
  const comparison = useModel(() => new Comparison(runner.sandbox.host, draft, exercise));
  const difference = useComputed(
    () => comparison.sides.value && findDifference(comparison.sides.value),
  );
  useBackToClose(onClose);

  const { solutions } = comparison;
  const hasCode = solutions.length > 0;
  useEffect(() => {
    if (hasCode) draft.storage.change((book) => book.noteSolutionSeen(draft.id));
  }, []);
  const { sides, chosen, extraParams } = comparison;
  const divergence = comparison.divergence.value;
  const [mine, theirs] = (sides.value ?? []).map(({ trace }) => trace.params);
  const ownParams = theirs?.filter(({ name }) => !mine.some((param) => param.name === name)) ?? [];

  /** Names a solution's language where it is not the student's. */
  function withLanguage(words: string, { language }: Solution): string {
    return language === draft.language ? words : `${words} · ${LANGUAGES[language].name}`;
  }

  return (
    <LargeDialog class="compare" aria-label={t("ui.compare")} onClose={onClose}>
      <div class="bar toolbar">
        <h2>{t("ui.compare")}</h2>
        {solutions.length > 1 && (
          <RadioRow
            label={t("ui.reference")}
            options={[...solutions.keys()]}
            chosen={chosen.value}
            nameOf={(i) => withLanguage(solutions[i].title || t("ui.reference"), solutions[i])}
            onChoose={(i) => (chosen.value = i)}
          />
        )}
        <div class="bar controls">
          {hasCode &&
            ownParams.map((param) => (
              <ParamControl
                key={param.name}
                param={param}
                chosen={extraParams.value[param.name]}
                onChange={(value = param.initial) =>
                  (extraParams.value = { ...extraParams.value, [param.name]: value })
                }
              />
            ))}
        </div>
        <CloseButton autofocus onClick={onClose} />
      </div>
      <Summary
        comparison={comparison}
        difference={difference.value}
        exercise={exercise}
        manyAreRight={checker?.check.value?.manyRightDrawings}
      />
      <ComparePictures comparison={comparison} difference={difference} />
      <LockstepBar lockstep={comparison.lockstep} playLabel={t("ui.playBoth")}>
        {divergence === undefined ? (
          <span class="counter">{t("ui.neverPart")}</span>
        ) : (
          <button onClick={() => comparison.goToDivergence()}>
            <Split size={15} aria-hidden />
            <span>{t("ui.goToDivergence", { move: divergence + 1 })}</span>
          </button>
        )}
      </LockstepBar>
      {hasCode && (
        <div class="diff-headings">
          <h3 class="eyebrow">{t("ui.yourCode")}</h3>
          <h3 class="eyebrow">{withLanguage(t("ui.solutionCode"), solutions[chosen.value])}</h3>
        </div>
      )}
      {hasCode && sides.value && <CodeDiff comparison={comparison} sides={sides.value} />}
    </LargeDialog>
  );
}

interface SummaryProps {
  comparison: Comparison;
  difference?: Difference;
  exercise: Exercise;
  manyAreRight?: boolean;
}

function Summary({ comparison, difference, exercise, manyAreRight }: SummaryProps): JSX.Element {
  const { inputs } = comparison;
  const { seed = DEFAULT_SEED } = inputs;
  const sides = comparison.sides.value;
  // The overlay has only lines and squares. Where the whole picture is judged, agree with Check.
  const verdict = useMemo(() => {
    if (!sides || !difference || exercise.hasOwnCheck) return undefined;
    const [mine, theirs] = sides.map(({ trace }) => new Run(inputs, trace));
    return isBlank(theirs) ? undefined : { fault: findPictureFault(mine, theirs) };
  }, [sides]);

  const key = !verdict
    ? summaryOf(difference)
    : verdict.fault
      ? "ui.drawingsDiffer"
      : "ui.drawingsMatch";
  const sentences = [
    sides ? t(key, { seed }) : t("ui.running"),
    verdict?.fault && translate(verdict.fault.words, locale.value),
    manyAreRight && t("ui.manyRight"),
  ];
  return (
    <>
      {exercise.recordings && (
        <p class="banner">{t("ui.onlyDrawing", { case: describeCase({ ...inputs, seed }) })}</p>
      )}
      <p class="banner" role="status" aria-label={t("ui.compareResult")}>
        <span>
          <MessageText text={sentences.filter(Boolean).join(" ")} />
        </span>
      </p>
    </>
  );
}

function summaryOf(difference: Difference | undefined): InterfaceKey {
  if (!difference) return "ui.tooLargeToOverlay";
  const { onlyFirst, onlySecond, shared } = difference;
  if (onlyFirst.length + onlySecond.length > 0) return "ui.drawingsDiffer";
  return shared.length > 0 ? "ui.drawingsMatch" : "ui.noLinesToCompare";
}
