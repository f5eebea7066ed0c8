import { useComputed } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exercise } from "../../course/course.ts";
import { t } from "../common/language.ts";
import { useModel } from "../common/use-model.ts";
import type { Session } from "../session/session.ts";
import { ParamControl } from "../workspace/param-control.tsx";
import { CodeDiff } from "./code-diff.tsx";
import { ComparePictures } from "./compare-pictures.tsx";
import { ComparePlayer } from "./compare-player.tsx";
import { Comparison } from "./comparison.ts";
import { findDifference } from "./scenes.ts";
import { Summary } from "./summary.tsx";
import { useBackToClose } from "./use-back-to-close.ts";

interface Props {
  session: Session;
  exercise: Exercise;
  onClose(): void;
}

export function CompareDialog({
  session: { draft, checker },
  exercise,
  onClose,
}: Props): JSX.Element {
  const comparison = useModel(() => new Comparison(draft.code.value, draft.inputs.value, exercise));
  const difference = useComputed(
    () => comparison.sides.value && findDifference(comparison.sides.value),
  );
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  useBackToClose(dialog);

  const { references } = exercise;
  const hasCode = references.length > 0;
  const { sides, chosen, extraParams } = comparison;
  const [mine, theirs] = (sides.value ?? []).map(({ trace }) => trace.params);
  const ownParams = theirs?.filter(({ name }) => !mine.some((param) => param.name === name)) ?? [];

  return (
    <dialog ref={dialog} class="compare" aria-label={t("ui.compare")} onClose={onClose}>
      <div class="bar toolbar">
        <h2>{t("ui.compare")}</h2>
        {references.length > 1 && (
          <div class="choices" role="radiogroup" aria-label={t("ui.reference")}>
            {references.map(({ title }, i) => (
              <label key={i}>
                <input
                  type="radio"
                  name="reference"
                  checked={chosen.value === i}
                  onChange={() => (chosen.value = i)}
                />
                {title || t("ui.reference")}
              </label>
            ))}
          </div>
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
        <button autofocus onClick={() => dialog.current!.close()}>
          <X size={15} aria-hidden />
          {t("ui.close")}
        </button>
      </div>
      <Summary
        comparison={comparison}
        difference={difference.value}
        exercise={exercise}
        manyAreRight={checker?.check.value?.manyRightDrawings}
      />
      <ComparePictures comparison={comparison} difference={difference} />
      <ComparePlayer comparison={comparison} />
      {hasCode && (
        <div class="diff-headings">
          <h3 class="eyebrow">{t("ui.yourCode")}</h3>
          <h3 class="eyebrow">{t("ui.referenceCode")}</h3>
        </div>
      )}
      {hasCode && sides.value && <CodeDiff comparison={comparison} sides={sides.value} />}
    </dialog>
  );
}
