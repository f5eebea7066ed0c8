import { useEffect, useMemo } from "preact/hooks";

/** An object that lives as long as the component, and is then told to let go of what it holds. */
export function useModel<T extends { dispose(): void }>(create: () => T): T {
  const model = useMemo(create, []);
  useEffect(() => () => model.dispose(), []);
  return model;
}
