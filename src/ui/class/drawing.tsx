import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Spots } from "../../checks/verdict.ts";
import type { Outcome } from "../../classroom/outcome.ts";
import type { Trace } from "../../trace/trace.ts";
import { Latest } from "../common/latest-task.ts";
import { t } from "../common/locale.ts";
import { markersLayer } from "../stage/layers/markers.ts";
import { spotsLayer } from "../stage/layers/spots.ts";
import { EMPTY_SCENE, type Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { Examiner } from "./examiner.ts";

interface Props {
  examiner: Examiner;
  id: string;
  source: string;
  outcome: Outcome;
}

interface Picture {
  trace: Trace;
  /** Present if it is the case that failed. */
  spots?: Spots;
}

/** The table keeps no traces, so the sketch is run again to be seen. */
export function Drawing({ examiner, id, source, outcome }: Props): JSX.Element {
  const picture = useSignal<Picture | undefined>(undefined);
  // One that has not been through its check might take the sandbox from those that are in theirs.
  const canDraw = outcome.state !== "unchecked" && outcome.state !== "interrupted";

  useEffect(() => {
    if (!canDraw) return;
    const drawing = new Latest();
    void drawing.start(async (signal) => {
      const verdict = "fault" in outcome ? await examiner.judge(id, source, signal) : undefined;
      const trace = verdict?.picture ?? (await examiner.draw(id, source, signal));
      picture.value = { trace, spots: verdict?.failure?.spots };
    });
    return () => drawing.abandon();
  }, [outcome]);

  const scene = useComputed((): Scene => {
    if (!picture.value) return EMPTY_SCENE;
    const { trace, spots = {} } = picture.value;
    const layers = [markersLayer(trace), spotsLayer(spots, trace.board)];
    return { setting: trace, trace, ink: trace.marks.kind.length, layers };
  });

  const caption = canDraw ? captionOf(picture.value) : t("class.noDrawing");
  return (
    <figure aria-busy={canDraw && !picture.value}>
      <Stage scene={scene} label={t("class.drawing")} />
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
}

function captionOf(picture: Picture | undefined): string {
  if (!picture) return t("ui.running");
  const { marks, board } = picture.trace;
  if (marks.kind.length === 0 && !board) return t("class.drewNothing");
  return t(picture.spots ? "class.failingCase" : "class.ownCase");
}
