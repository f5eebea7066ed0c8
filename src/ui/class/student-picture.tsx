import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Case, Spots } from "../../checks/verdict.ts";
import type { Outcome } from "../../classroom/outcome.ts";
import type { Student } from "../../classroom/roster.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Source } from "../../workbook/drafts.ts";
import { LatestTask } from "../common/latest-task.ts";
import { t } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import { faultScene } from "../stage/layers.ts";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { ExerciseRunner } from "./exercise-runner.ts";

interface StudentPictureProps {
  runner: ExerciseRunner;
  id: string;
  student: Student;
  source: Source;
  outcome: Outcome;
  /** Asks to step through the run that is shown. */
  onStep(failingCase?: Case): void;
}

interface LoadedPicture {
  trace: Trace;
  /** Present if it is the case that failed. */
  spots?: Spots;
  failingCase?: Case;
}

/** The table keeps no traces, so the sketch is run again to be seen. */
export function StudentPicture({
  runner,
  id,
  student,
  source,
  outcome,
  onStep,
}: StudentPictureProps): JSX.Element {
  const picture = useSignal<LoadedPicture | undefined>(undefined);
  // An unchecked sketch might crash the sandbox, and with it the checks that are under way.
  const canDraw = outcome.state !== "unchecked" && outcome.state !== "interrupted";

  useEffect(() => {
    if (!canDraw) return;
    const task = new LatestTask();
    void task.start(async (signal) => {
      const verdict =
        "fault" in outcome ? await runner.judge(id, source, student, signal) : undefined;
      const trace = verdict?.picture ?? (await runner.draw(id, source, student, signal));
      picture.value = {
        trace,
        spots: verdict?.failure?.spots,
        failingCase: verdict?.failure?.inputs,
      };
    });
    return () => task.cancel();
  }, [outcome]);

  const scene = useComputed(() =>
    picture.value ? faultScene(picture.value.trace, picture.value.spots) : EMPTY_SCENE,
  );

  const caption = canDraw ? captionOf(picture.value) : phrase("class.noDrawing");
  return (
    <figure aria-busy={canDraw && !picture.value}>
      <Stage scene={scene} label={phrase("class.drawing")} />
      <figcaption class="note">
        <span>{caption}</span>{" "}
        <button onClick={() => onStep(picture.value?.failingCase)}>{phrase("marking.step")}</button>
      </figcaption>
    </figure>
  );
}

function captionOf(picture: LoadedPicture | undefined): string {
  if (!picture) return t("ui.running");
  const { marks, board } = picture.trace;
  if (marks.kind.length === 0 && !board) return phrase("class.drewNothing");
  return phrase(picture.spots ? "class.failingCase" : "class.ownCase");
}
