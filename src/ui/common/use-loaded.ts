import { useEffect, useState } from "preact/hooks";

/** What `load` gives, once it has. A failure is thrown, for the app to report. */
export function useLoaded<T>(load: () => Promise<T>, key = ""): T | undefined {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error) => isWanted && setState({ error }),
    );
    return () => void (isWanted = false);
  }, [key]);
  if (state.error) throw state.error;
  return state.value;
}
