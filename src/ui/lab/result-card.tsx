import { useComputed, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { activityLink } from "../common/routes.ts";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { Camera } from "../stage/view.ts";
import { Figures } from "./figures.tsx";
import { settings, type Contestant, type Lab } from "./lab.ts";
import { resultScene } from "./scene.ts";

export function nameOf({ entrant: { name }, isOwn }: Contestant): string {
  return isOwn ? t("ui.ownVersion", { name }) : name;
}

interface Props {
  lab: Lab;
  contestant: Contestant;
  camera: Signal<Camera>;
}

export function ResultCard({ lab, contestant, camera }: Props): JSX.Element {
  const result = useComputed(() => lab.results.value.get(contestant.key));
  const ink = useComputed(() => (result.value ? lab.lockstep.inkOf(result.value) : 0));
  const scene = useComputed(() =>
    result.value
      ? resultScene(result.value, ink.value, settings.colorsByDistance.value)
      : EMPTY_SCENE,
  );
  const name = nameOf(contestant);
  return (
    <section class="result-card" aria-label={name} aria-busy={!result.value}>
      <h2>
        <a href={activityLink({ type: "exercise", id: contestant.entrant.id })}>{name}</a>
      </h2>
      <Stage label={name} scene={scene} camera={camera} handlers={{}} />
      {result.value ? (
        <Figures
          result={result.value}
          marksShown={Math.floor(ink.value)}
          isSolver={contestant.entrant.role === "solver"}
        />
      ) : (
        <p class="verdict">{t("ui.running")}</p>
      )}
    </section>
  );
}
