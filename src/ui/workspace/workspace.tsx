import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Activity } from "../../course/course.ts";
import { useKeptFocus } from "../common/use-kept-focus.ts";
import { useModel } from "../common/use-model.ts";
import { Session } from "../session/session.ts";
import { CodePane } from "./code-pane.tsx";
import { PicturePane } from "./picture-pane.tsx";

export function Workspace({ activity }: { activity: Activity }): JSX.Element {
  const session = useModel(() => new Session(activity));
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
