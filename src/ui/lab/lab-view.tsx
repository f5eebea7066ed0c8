import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Host } from "../../languages/sketch.ts";
import { t } from "../common/locale.ts";
import { activityLink } from "../common/routes.ts";
import { useServices } from "../common/services.ts";
import { useModel } from "../common/use-model.ts";
import { LockstepBar } from "../player/lockstep-bar.tsx";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { INITIAL_CAMERA } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import type { Entrant } from "./entrants.ts";
import { LabControls } from "./lab-controls.tsx";
import { Lab } from "./lab.ts";
import { ResultCard } from "./result-card.tsx";

const MOST_IN_ONE_ROW = 4;

export function LabView({ entrants, host }: { entrants: Entrant[]; host: Host }): JSX.Element {
  const { storage } = useServices();
  const current = useSignal(entrants);
  useEffect(() => void (current.value = entrants), [entrants]);
  const lab = useModel(() => new Lab(current, storage, host));
  const camera = useSignal(INITIAL_CAMERA);
  const allPictures = useComputed(() => {
    const neighbours = [...lab.results.value.values()].map(({ trace }) => trace);
    return { ...EMPTY_SCENE, setting: neighbours[0] ?? EMPTY_SCENE.setting, neighbours };
  });
  const chosen = lab.chosen.value;
  const columns =
    chosen.length <= MOST_IN_ONE_ROW
      ? chosen.length
      : Math.min(MOST_IN_ONE_ROW, Math.ceil(chosen.length / 2));

  return (
    <main class="lab">
      <LabControls lab={lab} />
      <div class="results" style={{ "--columns": columns || 1 }}>
        {chosen.map((contestant) => (
          <ResultCard key={contestant.key} lab={lab} contestant={contestant} camera={camera} />
        ))}
        {chosen.length === 0 && <Invitation lab={lab} />}
      </div>
      {chosen.length > 0 && (
        <LockstepBar lockstep={lab.lockstep} playLabel={t("ui.playAll")}>
          <ZoomButtons camera={camera} scene={allPictures} />
        </LockstepBar>
      )}
    </main>
  );
}

/** What to do when nothing is playing. */
function Invitation({ lab: { contestants, entered } }: { lab: Lab }): JSX.Element {
  if (contestants.value.length > 0) return <p class="notice-page">{t("ui.chooseContestants")}</p>;
  return (
    <div class="notice-page" style={{ alignContent: "start" }}>
      <p>{t(entered.value.length > 0 ? "ui.noContestantsYet" : "ui.noSuchContestants")}</p>
      {entered.value.map(({ id, name }) => (
        <a key={id} class="button" href={activityLink({ type: "exercise", id })}>
          {name}
        </a>
      ))}
    </div>
  );
}
