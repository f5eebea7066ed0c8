import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { course } from "virtual:course";
import { ServicesContext, useServices } from "./services.ts";
import { scratchStorage } from "./storage.ts";

/** Whatever is done inside it is saved nowhere, and sees none of the reader's own work. */
export function Scratch({ children }: { children: ComponentChildren }): JSX.Element {
  const services = useServices();
  const scratch = useMemo(() => ({ ...services, storage: scratchStorage(course.id) }), []);
  return <ServicesContext value={scratch}>{children}</ServicesContext>;
}
