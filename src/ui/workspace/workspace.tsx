import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { checkLoaders } from "virtual:course";
import type { Check } from "../../checks/check.ts";
import type { Activity } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { useKeptFocus } from "../common/focus.ts";
import { useModel, useServices } from "../common/services.ts";
import { Session } from "../session/session.ts";
import { CodePane } from "./code-pane.tsx";
import { PicturePane } from "./picture-pane.tsx";

export function Workspace({
  activity,
  sandbox,
}: {
  activity: Activity;
  sandbox: Sandbox;
}): JSX.Element {
  const { storage } = useServices();
  const loadCheck = async (): Promise<Check> => (await checkLoaders[activity.id]()).default;
  const session = useModel(() => new Session(activity, { storage, sandbox, loadCheck }));
  useLayoutEffect(() => {
    // A page that gets this event was not killed by its sketch, which may run on the next visit.
    const stop = (): void => session.runner.stop();
    addEventListener("pagehide", stop);
    return () => removeEventListener("pagehide", stop);
  }, []);
  useEffect(() => void (session.draft.activity.value = activity), [activity]);
  const element = useRef<HTMLDivElement>(null);
  useKeptFocus(element);
  return (
    <div ref={element} class="workspace">
      <CodePane session={session} />
      <PicturePane session={session} />
    </div>
  );
}
