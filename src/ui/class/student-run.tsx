import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Case } from "../../checks/verdict.ts";
import type { Example } from "../../course/course.ts";
import type { Source } from "../../workbook/drafts.ts";
import { useLoaded } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import { Scratch } from "../common/scratch.tsx";
import { useServices } from "../common/services.ts";
import { useSketchLanguage } from "../common/sketch-language.ts";

interface Props {
  source: Source;
  inputs: Case;
  /** The case that it failed in. */
  checkCase?: Case;
}

/** A student's code in the whole workspace, to be stepped through and tried out. */
export function StudentRun(props: Props): JSX.Element {
  return (
    <Scratch>
      <p class="note run-note">{phrase("marking.notKept")}</p>
      <Opened {...props} />
    </Scratch>
  );
}

function Opened({ source: { language, code }, inputs, checkCase }: Props): JSX.Element {
  const { loadSandbox } = useServices();
  const activity = useMemo(
    (): Example => ({
      type: "example",
      id: "#class",
      title: "",
      code: { [language]: code },
      inputs,
    }),
    [],
  );
  const open = useSketchLanguage(activity);
  const loaded = useLoaded(() =>
    Promise.all([import("../workspace/workspace.tsx"), loadSandbox()]),
  );
  const otherCase = JSON.stringify(checkCase) === JSON.stringify(inputs) ? undefined : checkCase;
  if (!loaded) return <div class="workspace loading">{t("ui.loading")}</div>;
  const [{ Workspace }, sandbox] = loaded;
  return <Workspace {...{ activity, sandbox }} language={open} checkCase={otherCase} />;
}
