import type { JSX } from "preact";
import type { Param, ParamValue } from "../../trace/trace.ts";
import { t } from "../common/locale.ts";
import { Field } from "./field.tsx";

interface Props {
  param: Param;
  /** What the control was last set to, which the run may not have caught up with. */
  chosen: unknown;
  /** No value means the sketch's default. */
  onChange(value: ParamValue | undefined): void;
}

export function ParamControl({ param, chosen, onChange }: Props): JSX.Element {
  const { name, initial, min, max, step, choices } = param;
  const value = typeof chosen === typeof initial ? (chosen as ParamValue) : param.value;
  if (choices) {
    return (
      <label class="field">
        <span>{name}</span>
        <select
          value={String(value)}
          onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex])}
        >
          {choices.map((choice, i) => (
            <option key={i}>{String(choice)}</option>
          ))}
        </select>
      </label>
    );
  }
  if (typeof value === "boolean") {
    return (
      <label class="field">
        <input
          type="checkbox"
          checked={value}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        <span>{name}</span>
      </label>
    );
  }
  if (typeof value === "string")
    return <Field isLive label={name} value={value} onCommit={(text) => void onChange(text)} />;

  function commitNumber(text: string): string | undefined {
    const number = text === "" ? NaN : Number(text);
    if (!Number.isFinite(number)) return t("ui.needsNumber");
    if (min !== undefined && number < min) return t("ui.atLeast", { min });
    if (max !== undefined && number > max) return t("ui.atMost", { max });
    onChange(number === initial ? undefined : number);
    return undefined;
  }
  return (
    <Field
      isLive
      label={name}
      value={String(value)}
      numeric={{ min, max, step: step ?? "any" }}
      onCommit={commitNumber}
    />
  );
}
