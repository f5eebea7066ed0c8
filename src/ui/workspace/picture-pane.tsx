import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../maze/grid.ts";
import { t } from "../common/locale.ts";
import { handleTimelineKey, Timeline } from "../player/timeline.tsx";
import type { Session } from "../session/session.ts";
import { Stage } from "../stage/stage.tsx";
import { INITIAL_CAMERA } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import { CallsList } from "./calls-list.tsx";
import { Caption } from "./caption.tsx";
import { CellCursor } from "./cell-cursor.ts";
import { Controls } from "./controls.tsx";
import { handlersOf } from "./session-handlers.ts";
import { sceneOf } from "./session-scene.ts";
import { StepAnnouncer } from "./step-announcer.tsx";
import { VariablesList } from "./variables-list.tsx";

export function PicturePane({ session }: { session: Session }): JSX.Element {
  const { draft, runner, inspector } = session;
  const { player } = runner;
  const camera = useSignal(INITIAL_CAMERA);
  const pointedCell = useSignal<Cell | undefined>(undefined);
  const handlers = useMemo(() => handlersOf(session, pointedCell), []);
  const cursor = useMemo(() => new CellCursor(player, handlers, camera), []);
  const scene = useMemo(() => sceneOf(session, pointedCell, cursor.cell), []);
  const isOutOfDate = !!runner.latest.value && runner.latest.value !== runner.shown.value;

  function handleKey(event: KeyboardEvent): void {
    if (cursor.handleKey(event)) event.preventDefault();
    else handleTimelineKey(player, event);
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
      <div class="stage-frame">
        <Stage
          label={t("ui.picture")}
          scene={scene}
          camera={camera}
          handlers={handlers}
          keys={keysOf(!!player.trace.value.board, !!cursor.cell.value)}
          onKey={handleKey}
          onBlur={() => cursor.putAway()}
        />
      </div>
      <div class="bar caption">
        <Caption session={session} pointedCell={pointedCell} cursor={cursor.cell} />
        <ZoomButtons camera={camera} scene={scene} />
      </div>
      <Timeline player={player} />
      <StepAnnouncer runner={runner} />
      <div class="inspector">
        <CallsList inspector={inspector} player={player} />
        <VariablesList inspector={inspector} />
      </div>
    </section>
  );
}

function keysOf(hasBoard: boolean, hasCursor: boolean): string {
  if (hasCursor) return t("ui.cursorKeys");
  return [t("ui.stepKeys"), ...(hasBoard ? [t("ui.cursorOnKey")] : []), t("ui.zoomKeys")].join(
    " · ",
  );
}
