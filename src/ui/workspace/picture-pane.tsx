import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../maze/grid.ts";
import { reachOf } from "../../trace/picture/bounds.ts";
import { t } from "../common/language.ts";
import { CallsList } from "../inspector/calls-list.tsx";
import { VariablesList } from "../inspector/variables-list.tsx";
import { handleTimelineKey, Timeline } from "../player/timeline.tsx";
import type { Session } from "../session/session.ts";
import { Stage } from "../stage/stage.tsx";
import { WHOLE } from "../stage/view.ts";
import { handleCameraKey, ZoomButtons } from "../stage/zoom.tsx";
import { Caption } from "./caption.tsx";
import { Controls } from "./controls.tsx";
import { handlersOf } from "./session-handlers.ts";
import { sceneOf } from "./session-scene.ts";

export function PicturePane({ session }: { session: Session }): JSX.Element {
  const { draft, runner, inspector } = session;
  const { player } = runner;
  const camera = useSignal(WHOLE);
  const pointedCell = useSignal<Cell | undefined>(undefined);
  const scene = useMemo(() => sceneOf(session, pointedCell), []);
  const isOutOfDate = !!runner.latest.value && runner.latest.value !== runner.shown.value;

  function handleKey(event: KeyboardEvent): void {
    if (!handleCameraKey(camera, reachOf(scene.value.setting), event))
      handleTimelineKey(player, event);
  }

  return (
    <section
      class={isOutOfDate ? "picture-pane out-of-date" : "picture-pane"}
      aria-label={t("ui.picturePane")}
    >
      <Controls session={session} />
      {draft.trial.value && (
        <div class="banner">
          <span>{t("ui.inTrial")}</span>
          <button onClick={() => (draft.trial.value = undefined)}>{t("ui.leaveTrial")}</button>
        </div>
      )}
      <div
        class="stage-frame"
        tabIndex={0}
        role="group"
        aria-label={t("ui.stageKeys")}
        onKeyDown={handleKey}
      >
        <Stage
          label={t("ui.picture")}
          scene={scene}
          camera={camera}
          handlers={handlersOf(session, pointedCell)}
        />
      </div>
      <div class="bar caption">
        <Caption session={session} pointedCell={pointedCell} />
        <ZoomButtons camera={camera} />
      </div>
      <Timeline player={player} />
      <div class="inspector">
        <CallsList inspector={inspector} player={player} />
        <VariablesList inspector={inspector} />
      </div>
    </section>
  );
}
