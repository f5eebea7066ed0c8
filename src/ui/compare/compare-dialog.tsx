import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Exercise } from "../../course/course.ts";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { ParamControl } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { RadioRow } from "../common/radio-row.tsx";
import { useModel } from "../common/use-model.ts";
import type { Session } from "../session/session.ts";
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
  session: { draft, runner, checker },
  exercise,
  onClose,
}: Props): JSX.Element {
  const comparison = useModel(
    () => new Comparison(runner.sandbox.host, draft.code.value, draft.inputs.value, exercise),
  );
  const difference = useComputed(
    () => comparison.sides.value && findDifference(comparison.sides.value),
  );
  useBackToClose(onClose);

  const { references } = exercise;
  const hasCode = references.length > 0;
  const { sides, chosen, extraParams } = comparison;
  const [mine, theirs] = (sides.value ?? []).map(({ trace }) => trace.params);
  const ownParams = theirs?.filter(({ name }) => !mine.some((param) => param.name === name)) ?? [];

  return (
    <LargeDialog class="compare" aria-label={t("ui.compare")} onClose={onClose}>
      <div class="bar toolbar">
        <h2>{t("ui.compare")}</h2>
        {references.length > 1 && (
          <RadioRow
            label={t("ui.reference")}
            options={[...references.keys()]}
            chosen={chosen.value}
            nameOf={(i) => references[i].title || t("ui.reference")}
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
      <ComparePlayer comparison={comparison} />
      {hasCode && (
        <div class="diff-headings">
          <h3 class="eyebrow">{t("ui.yourCode")}</h3>
          <h3 class="eyebrow">{t("ui.referenceCode")}</h3>
        </div>
      )}
      {hasCode && sides.value && <CodeDiff comparison={comparison} sides={sides.value} />}
    </LargeDialog>
  );
}
