import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { findPictureFault, isBlank } from "../../checks/picture/compare.ts";
import { Run } from "../../checks/run.ts";
import type { Exercise } from "../../course/course.ts";
import type { InterfaceKey } from "../../messages/interface.ts";
import { translate } from "../../messages/message.ts";
import { DEFAULT_SEED } from "../../engine/request.ts";
import type { Difference } from "../../trace/difference.ts";
import { locale, t } from "../common/locale.ts";
import { Words } from "../common/words.tsx";
import type { Comparison } from "./comparison.ts";
import { describeCase } from "./describe-case.ts";

interface Props {
  comparison: Comparison;
  difference?: Difference;
  exercise: Exercise;
  manyAreRight?: boolean;
}

export function Summary({ comparison, difference, exercise, manyAreRight }: Props): JSX.Element {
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
          <Words text={sentences.filter(Boolean).join(" ")} />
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
