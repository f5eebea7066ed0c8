import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Host } from "../../languages/sketch.ts";
import { RadioRow } from "../common/buttons.tsx";
import { Checkbox, Field, SeedControl } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { activityLink } from "../common/routes.tsx";
import { phrase } from "../common/say.tsx";
import { useModel, useServices } from "../common/services.ts";
import { MazePicker } from "../mazes/maze-picker.tsx";
import { LockstepBar } from "../player/lockstep.tsx";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { INITIAL_CAMERA } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import { EntryDialog } from "./entry.tsx";
import type { LabExercise } from "./exercises.ts";
import { Lab } from "./lab.ts";
import { DISTANCE_GRADIENT, labSketchName, ResultCard } from "./result-card.tsx";
import { settings, tick } from "./settings.ts";

const MOST_IN_ONE_ROW = 4;

const MOST_CELLS_A_SIDE = 200;

export function LabView({
  exercises,
  host,
}: {
  exercises: LabExercise[];
  host: Host;
}): JSX.Element {
  const { storage } = useServices();
  const current = useSignal(exercises);
  useEffect(() => void (current.value = exercises), [exercises]);
  const lab = useModel(() => new Lab(current, storage, host));
  const camera = useSignal(INITIAL_CAMERA);
  const allPictures = useComputed(() => {
    const alongside = [...lab.results.value.values()].map(({ trace }) => trace);
    return { ...EMPTY_SCENE, scenery: alongside[0] ?? EMPTY_SCENE.scenery, alongside };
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
        {chosen.map((sketch) => (
          <ResultCard key={sketch.key} lab={lab} sketch={sketch} camera={camera} />
        ))}
        {chosen.length === 0 && <NothingChosen lab={lab} />}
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
function NothingChosen({ lab: { sketches, exercisesShown } }: { lab: Lab }): JSX.Element {
  if (sketches.value.length > 0) return <p class="notice-page">{t("ui.chooseContestants")}</p>;
  return (
    <div class="notice-page" style={{ alignContent: "start" }}>
      <p>{t(exercisesShown.value.length > 0 ? "ui.noContestantsYet" : "ui.noSuchContestants")}</p>
      {exercisesShown.value.map(({ id, name }) => (
        <a key={id} class="button" href={activityLink({ type: "exercise", id })}>
          {name}
        </a>
      ))}
    </div>
  );
}

function LabControls({ lab }: { lab: Lab }): JSX.Element {
  const { category, seed, mazeChoice, size, colorsByDistance } = settings;
  const isEntering = useSignal(false);

  function setSide(side: "rows" | "cols", text: string): string | undefined {
    const cells = Number(text);
    if (!Number.isInteger(cells)) return t("ui.needsWholeNumber");
    if (cells < 2) return t("ui.atLeast", { min: 2 });
    if (cells > MOST_CELLS_A_SIDE) return t("ui.atMost", { max: MOST_CELLS_A_SIDE });
    if (cells !== size.value[side]) size.value = { ...size.value, [side]: cells };
    return undefined;
  }

  return (
    <>
      <div class="bar toolbar">
        <h1>{t("ui.lab")}</h1>
        <RadioRow
          label={t("ui.contest")}
          options={["solvers", "generators"] as const}
          chosen={category.value}
          nameOf={(each) => t(`ui.${each}`)}
          onChoose={(each) => (category.value = each)}
        />
        <div class="bar controls">
          {category.value === "solvers" ? (
            <MazePicker
              choice={mazeChoice.value}
              seed={seed.value}
              onChoose={(choice) => (mazeChoice.value = choice)}
            />
          ) : (
            (["rows", "cols"] as const).map((side) => (
              <Field
                isLive
                key={side}
                label={t(`ui.room.${side}`)}
                value={`${size.value[side]}`}
                numeric={{}}
                onCommit={(text) => setSide(side, text)}
              />
            ))
          )}
          <SeedControl seed={seed.value} onChange={(value) => (seed.value = value)} />
        </div>
        <Checkbox
          class="field"
          label={t("ui.colorByDistance")}
          checked={colorsByDistance.value}
          onChange={(isOn) => (colorsByDistance.value = isOn)}
        />
        <span
          class="bar counter"
          style={{ visibility: colorsByDistance.value ? "visible" : "hidden" }}
          aria-hidden
        >
          {t("ui.near")}
          <i
            class="gradient"
            style={{ background: `linear-gradient(to right, ${DISTANCE_GRADIENT})` }}
          />
          {t("ui.far")}
        </span>
      </div>
      <div class="choices contestants" role="group" aria-label={t("ui.contestants")}>
        {lab.sketches.value.map((sketch) => (
          <Checkbox
            key={sketch.key}
            label={labSketchName(sketch)}
            checked={lab.chosen.value.includes(sketch)}
            onChange={(isOn) => tick(sketch.key, isOn)}
          />
        ))}
        <button onClick={() => (isEntering.value = true)}>{phrase("sketches.enter")}</button>
        {!lab.hasSolutions.value ? (
          <p class="note">{t("ui.onlyOwnVersions")}</p>
        ) : (
          !lab.sketches.value.some(({ isOwn }) => isOwn) && (
            <p class="note">{t("ui.ownVersionsAppear")}</p>
          )
        )}
      </div>
      {isEntering.value && <EntryDialog onClose={() => (isEntering.value = false)} />}
    </>
  );
}
