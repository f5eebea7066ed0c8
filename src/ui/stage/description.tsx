import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import { TextAlignStart, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeScenery, describeTrace } from "../../picture/describe/describe.ts";
import { IconButton } from "../common/icon-button.tsx";
import { locale, t } from "../common/locale.ts";
import { EMPTY_SCENE, type Scene } from "./scene.ts";
import { useRested } from "./use-rested.ts";

interface Props {
  id: string;
  scene: ReadonlySignal<Scene>;
}

/** A scene in words. It is not a live region, so it is spoken only when it is asked for. */
export function Description({ id, scene }: Props): JSX.Element {
  const isOpen = useSignal(false);
  const rested = useRested(scene, EMPTY_SCENE);
  const isBehind = useComputed(() => rested.value !== scene.value);
  const sentences = useSentences(rested.value);
  return (
    <>
      <IconButton
        class="in-words"
        icon={isOpen.value ? X : TextAlignStart}
        label={t("ui.inWords")}
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      />
      <div id={id} class="description" hidden={!isOpen.value} tabIndex={0} aria-busy={isBehind}>
        {sentences.map((sentence, i) => (
          <p key={i}>{sentence}</p>
        ))}
      </div>
    </>
  );
}

/** Apart from the component, whose old handlers Preact keeps, and with them any trace in scope. */
function useSentences({ setting, trace, ink, describe }: Scene): string[] {
  return useMemo(
    () =>
      trace === EMPTY_SCENE.trace
        ? [...describeScenery(setting, locale.value), ...(describe?.(locale.value) ?? [])]
        : describeTrace(trace, Math.floor(ink), locale.value),
    [setting, trace, ink, describe, locale.value],
  );
}
