import { useSignal, useSignalEffect, type ReadonlySignal } from "@preact/signals";

const REST_MILLISECONDS = 300;

/** Follows a signal only once it has stopped changing: not through playing, scrubbing or typing. */
export function useRested<T>(source: ReadonlySignal<T>, initial: T): ReadonlySignal<T> {
  const rested = useSignal(initial);
  useSignalEffect(() => {
    const latest = source.value;
    const timer = setTimeout(() => (rested.value = latest), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  return rested;
}
