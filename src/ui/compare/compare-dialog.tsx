import { useComputed } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exercise } from "../../course/course.ts";
import type { MessageKey } from "../../messages/message.ts";
import type { Difference } from "../../trace/difference.ts";
import { t } from "../common/language.ts";
import { useModel } from "../common/use-model.ts";
import type { Session } from "../session/session.ts";
import { ParamControl } from "../workspace/param-control.tsx";
import { CodeDiff } from "./code-diff.tsx";
import { ComparePictures } from "./compare-pictures.tsx";
import { ComparePlayer } from "./compare-player.tsx";
import { Comparison } from "./comparison.ts";
import { findDifference } from "./scenes.ts";

interface Props {
  session: Session;
  exercise: Exercise;
  onClose(): void;
}

export function CompareDialog({
  session: { draft, checker },
  exercise: { references },
  onClose,
}: Props): JSX.Element {
  const comparison = useModel(
    () => new Comparison(draft.code.value, draft.inputs.value, references),
  );
  const difference = useComputed(
    () => comparison.sides.value && findDifference(comparison.sides.value),
  );
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);

  const { sides, chosen, extraParams } = comparison;
  const [mine, theirs] = (sides.value ?? []).map(({ trace }) => trace.params);
  const ownParams = theirs?.filter(({ name }) => !mine.some((param) => param.name === name)) ?? [];
  const manyAreRight = checker?.check.value?.manyRightDrawings;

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
          {ownParams.map((param) => (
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
      <p class="banner" role="status" aria-label={t("ui.compareResult")}>
        {sides.value
          ? t(summaryOf(difference.value), { seed: draft.inputs.value.seed! })
          : t("ui.running")}{" "}
        {manyAreRight && t("ui.manyRight")}
      </p>
      <ComparePictures comparison={comparison} difference={difference} />
      <ComparePlayer comparison={comparison} />
      <div class="diff-headings">
        <h3 class="eyebrow">{t("ui.yourCode")}</h3>
        <h3 class="eyebrow">{t("ui.referenceCode")}</h3>
      </div>
      {sides.value && <CodeDiff comparison={comparison} sides={sides.value} />}
    </dialog>
  );
}

function summaryOf(difference: Difference | undefined): MessageKey {
  if (!difference) return "ui.tooLargeToOverlay";
  const { onlyFirst, onlySecond, shared } = difference;
  if (onlyFirst.length + onlySecond.length > 0) return "ui.drawingsDiffer";
  return shared.length > 0 ? "ui.drawingsMatch" : "ui.noLinesToCompare";
}
