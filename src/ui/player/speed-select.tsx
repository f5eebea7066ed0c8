import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { speed, SPEEDS } from "./player.ts";

export function SpeedSelect(): JSX.Element {
  return (
    <select
      aria-label={t("ui.speed")}
      title={t("ui.speed")}
      value={speed.value}
      onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
    >
      {SPEEDS.map((each) => (
        <option key={each} value={each}>
          {each}×
        </option>
      ))}
    </select>
  );
}
