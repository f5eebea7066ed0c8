import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { message } from "../../messages/message.ts";
import type { Difference } from "../../trace/difference.ts";
import { locale, t } from "../common/locale.ts";
import { Words } from "../common/words.tsx";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { INITIAL_CAMERA } from "../stage/view.ts";
import type { Comparison } from "./comparison.ts";
import { Legend } from "./legend.tsx";
import { differenceScene, sideScene } from "./scenes.ts";

interface Props {
  comparison: Comparison;
  difference: ReadonlySignal<Difference | undefined>;
}

/** The two drawings and their overlay, which zoom and pan as one. */
export function ComparePictures({ comparison, difference }: Props): JSX.Element {
  const { sides } = comparison;
  const camera = useSignal(INITIAL_CAMERA);
  const mine = useComputed(() =>
    sides.value ? sideScene(comparison, sides.value[0]) : EMPTY_SCENE,
  );
  const theirs = useComputed(() =>
    sides.value ? sideScene(comparison, sides.value[1]) : EMPTY_SCENE,
  );
  const overlay = useComputed(() =>
    sides.value ? differenceScene(sides.value, difference.value) : EMPTY_SCENE,
  );
  const trace = sides.value?.[0].trace;
  const problem =
    trace?.status === "needs-input" ? { message: message("run.needsInput") } : trace?.problem;

  return (
    <div class="compare-pictures">
      <figure>
        <figcaption class="eyebrow">{t("ui.yours")}</figcaption>
        <Stage label={t("ui.yourPicture")} scene={mine} camera={camera} handlers={{}} />
        {problem && (
          <p class="verdict failed">
            <Words text={sentenceFor(problem, locale.value)} />
          </p>
        )}
      </figure>
      <figure>
        <figcaption class="eyebrow">{t("ui.differences")}</figcaption>
        <Stage label={t("ui.differences")} scene={overlay} camera={camera} handlers={{}} />
        <Legend hasSquares={sides.value?.[1].trace.hasSquares ?? false} />
      </figure>
      <figure>
        <figcaption class="eyebrow">{t("ui.reference")}</figcaption>
        <Stage label={t("ui.referencePicture")} scene={theirs} camera={camera} handlers={{}} />
      </figure>
    </div>
  );
}
