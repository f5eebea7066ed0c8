import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { Field } from "./field.tsx";

/** Small enough to read out to a neighbour. */
const SEEDS = 1000;

interface Props {
  seed: number;
  hasMaze?: boolean;
  onChange(seed: number): void;
}

export function SeedControl({ seed, hasMaze = true, onChange }: Props): JSX.Element {
  function commit(text: string): string | undefined {
    if (text === "" || !Number.isSafeInteger(Number(text))) return t("ui.needsWholeNumber");
    onChange(Number(text));
    return undefined;
  }

  function pickAnother(): void {
    const offset = 1 + Math.floor(Math.random() * (SEEDS - 1));
    onChange((Math.abs(seed) + offset) % SEEDS);
  }

  return (
    <div class="bar">
      <Field isLive label={t("ui.seed")} value={`${seed}`} numeric={{}} onCommit={commit} />
      <button onClick={pickAnother}>{t(hasMaze ? "ui.newMaze" : "ui.newSeed")}</button>
    </div>
  );
}
