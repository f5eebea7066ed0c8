import { createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import type { WorkStorage } from "./storage.ts";

/** What main.tsx makes once for the whole page. Components pass it on to the models they create. */
export interface Services {
  storage: WorkStorage;
  /** Always gives the same sandbox. Its code is large, so it loads when a page first needs it. */
  loadSandbox(): Promise<Sandbox>;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  return useContext(ServicesContext)!;
}

/** Creates an object when the component mounts or `key` changes, and disposes of it afterwards. */
export function useModel<T extends { dispose(): void }>(create: () => T, key?: string): T {
  const model = useMemo(create, [key]);
  useEffect(() => () => model.dispose(), [model]);
  return model;
}
