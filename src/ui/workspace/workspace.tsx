import { batch, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { checkLoaders, course } from "virtual:course";
import type { Check } from "../../checks/check.ts";
import type { Case } from "../../checks/verdict.ts";
import type { Activity } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { LANGUAGES, type LanguageId } from "../../languages/list.ts";
import type { Host } from "../../languages/sketch.ts";
import { message } from "../../messages/message.ts";
import { emptyTrace } from "../../trace/trace.ts";
import { useKeptFocus } from "../common/focus.ts";
import { useModel, useServices } from "../common/services.ts";
import { Splitter } from "../common/splitter.tsx";
import { Session } from "../session/session.ts";
import { CodePane } from "./code-pane.tsx";
import { PicturePane } from "./picture-pane.tsx";

interface Props {
  activity: Activity;
  language: Signal<LanguageId>;
  sandbox: Sandbox;
  /** A check's case to open with. */
  checkCase?: Case;
}

export function Workspace({ activity, language, sandbox, checkCase }: Props): JSX.Element {
  const { storage } = useServices();
  const loadCheck = async (): Promise<Check> =>
    activity.type === "exercise" && activity.judging
      ? activity.judging.loadCheck()
      : (await checkLoaders[activity.id]()).default;
  const open = language.value;
  const session = useModel(
    () => new Session(activity, open, { storage, sandbox: sandboxFor(open, sandbox), loadCheck }),
    open,
  );
  useLayoutEffect(() => {
    session.draft.checkCase.value = checkCase;
    // A page that gets this event was not killed by its sketch, which may run on the next visit.
    const stop = (): void => session.runner.stop();
    addEventListener("pagehide", stop);
    return () => removeEventListener("pagehide", stop);
  }, [session]);
  useEffect(() => void (session.draft.activity.value = activity), [activity]);
  const element = useRef<HTMLDivElement>(null);
  useKeptFocus(element);
  const showsTree = session.calls.view.value === "tree";

  function switchTo(chosen: LanguageId): void {
    batch(() => {
      storage.changeSetting("sketch-language", chosen);
      storage.workbook.noteLanguage(activity.id, chosen);
      language.value = chosen;
    });
  }

  return (
    <>
      <Splitter pane="lesson" />
      <div ref={element} class={showsTree ? "workspace with-tree" : "workspace"}>
        <CodePane session={session} onSwitch={switchTo} />
        <Splitter pane="code" />
        <PicturePane key={open} session={session} />
      </div>
    </>
  );
}

/** A link can be in a language that the course leaves out. Each run of it then only says so. */
function sandboxFor(language: LanguageId, sandbox: Sandbox): Sandbox {
  if (course.languages.includes(language)) return sandbox;
  const problem = { message: message("ui.notOffered", { language: LANGUAGES[language].name }) };
  const host: Host = async () => emptyTrace("error", problem);
  return { ...sandbox, host, expectRun() {}, withWarmHost: (work) => work(host) };
}
