import { useComputed, useSignal, useSignalEffect, type ReadonlySignal } from "@preact/signals";
import { TextAlignStart, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeScenery, describeTrace } from "../../picture/describe/describe.ts";
import { IconButton } from "../common/buttons.tsx";
import { locale, t } from "../common/locale.ts";
import { EMPTY_SCENE, type Scene } from "./scene.ts";

const DEBOUNCE_MILLISECONDS = 300;

interface Props {
  id: string;
  scene: ReadonlySignal<Scene>;
}

/** A scene in words. It is not a live region, so it is spoken only when it is asked for. */
export function Description({ id, scene }: Props): JSX.Element {
  const isOpen = useSignal(false);
  const debounced = useDebounced(scene, EMPTY_SCENE);
  const isBehind = useComputed(() => debounced.value !== scene.value);
  const sentences = useSentences(debounced.value);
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

/** Not in the component, because Preact keeps its old handlers, which would leak the trace. */
function useSentences({ scenery, trace, ink, describe }: Scene): string[] {
  return useMemo(
    () =>
      trace === EMPTY_SCENE.trace
        ? [...describeScenery(scenery, locale.value), ...(describe?.(locale.value) ?? [])]
        : describeTrace(trace, Math.floor(ink), locale.value),
    [scenery, trace, ink, describe, locale.value],
  );
}

/** Follows a signal only once it has stopped changing: not through playing, scrubbing or typing. */
export function useDebounced<T>(source: ReadonlySignal<T>, initial: T): ReadonlySignal<T> {
  const debounced = useSignal(initial);
  useSignalEffect(() => {
    const latest = source.value;
    const timer = setTimeout(() => (debounced.value = latest), DEBOUNCE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  return debounced;
}
