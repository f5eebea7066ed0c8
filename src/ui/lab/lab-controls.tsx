import type { JSX } from "preact";
import { Field, SeedControl } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { RadioRow } from "../common/radio-row.tsx";
import { MazePicker } from "../mazes/maze-picker.tsx";
import { settings, type Lab } from "./lab.ts";
import { nameOf } from "./result-card.tsx";
import { DISTANCE_GRADIENT } from "./scene.ts";

const MOST_CELLS_A_SIDE = 200;

export function LabControls({ lab }: { lab: Lab }): JSX.Element {
  const { contest, seed, mazeChoice, size, colorsByDistance } = settings;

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
          chosen={contest.value}
          nameOf={(each) => t(`ui.${each}`)}
          onChoose={(each) => (contest.value = each)}
        />
        <div class="bar controls">
          {contest.value === "solvers" ? (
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
        <label class="field">
          <input
            type="checkbox"
            checked={colorsByDistance.value}
            onChange={({ currentTarget }) => (colorsByDistance.value = currentTarget.checked)}
          />
          {t("ui.colorByDistance")}
        </label>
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
        {lab.contestants.value.map((contestant) => (
          <label key={contestant.key}>
            <input
              type="checkbox"
              checked={lab.chosen.value.includes(contestant)}
              onChange={({ currentTarget }) => lab.tick(contestant.key, currentTarget.checked)}
            />
            {nameOf(contestant)}
          </label>
        ))}
        {!lab.hasReferences.value ? (
          <p class="note">{t("ui.onlyOwnVersions")}</p>
        ) : (
          !lab.contestants.value.some(({ isOwn }) => isOwn) && (
            <p class="note">{t("ui.ownVersionsAppear")}</p>
          )
        )}
      </div>
    </>
  );
}
