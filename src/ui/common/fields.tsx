import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isInside, parseCell, type Cell, type Size } from "../../maze/grid.ts";
import type { Param, ParamValue } from "../../trace/trace.ts";
import { t } from "./locale.ts";

const PAUSE_MILLISECONDS = 600;

/** Small enough to read out to a neighbour. */
const SEEDS = 1000;

interface Props {
  label: string;
  /** Shown in place of the label, which is then only spoken. */
  visibleLabel?: ComponentChildren;
  value: string;
  placeholder?: string;
  numeric?: { min?: number; max?: number; step?: number | "any" };
  /** Whether text that is acceptable takes effect after a pause in typing, without Enter. */
  isLive?: boolean;
  /** For an answer that cannot be taken back: leaving the field does not send it. */
  needsEnter?: boolean;
  /** Called on Enter or on leaving the field. Returns what is wrong with the text, if anything. */
  onCommit(text: string): string | undefined;
}

/** A small input whose text is left alone while it is being typed. */
export function Field(props: Props): JSX.Element {
  const { label, visibleLabel, value, placeholder, numeric, isLive, needsEnter, onCommit } = props;
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isBeingTyped = useRef(false);
  useLayoutEffect(() => {
    if (!isBeingTyped.current) input.current!.value = value;
    input.current!.setCustomValidity("");
  }, [value]);

  function commitSoon(): void {
    isBeingTyped.current = true;
    clearTimeout(timer.current);
    if (isLive)
      timer.current = setTimeout(
        () => input.current && onCommit(input.current.value),
        PAUSE_MILLISECONDS,
      );
  }

  function commit(): void {
    isBeingTyped.current = false;
    clearTimeout(timer.current);
    const element = input.current;
    // Chromium reports one more change as a field that has the focus is taken off the page.
    if (!element) return;
    element.setCustomValidity(onCommit(element.value) ?? "");
    if (element.validity.customError) element.reportValidity();
  }

  function commitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    // If the field now vanishes, the same Enter must not press the button that gets the focus.
    event.preventDefault();
    commit();
  }

  return (
    <label class="field">
      <span aria-hidden={!!visibleLabel}>{visibleLabel ?? label}</span>
      <input
        ref={input}
        {...(numeric ? { type: "number", ...numeric } : { type: "text" })}
        aria-label={label}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        style={{ "--characters": value.length }}
        onInput={commitSoon}
        onChange={needsEnter ? undefined : commit}
        onBlur={() => (isBeingTyped.current = false)}
        onKeyDown={commitOnEnter}
      />
    </label>
  );
}

interface CellFieldProps {
  label: string;
  visibleLabel?: ComponentChildren;
  cell?: Cell;
  board: Size;
  needsEnter?: boolean;
  onChange(cell: Cell): void;
}

/** Types what could also be clicked or dragged. */
export function CellField({ cell, board, onChange, ...rest }: CellFieldProps): JSX.Element {
  function commit(text: string): string | undefined {
    const typed = parseCell(text);
    if (!typed || !isInside(board, typed))
      return t("ui.needsCell", { row: board.rows - 1, col: board.cols - 1 });
    onChange(typed);
    return undefined;
  }
  return (
    <Field
      {...rest}
      value={cell?.join(", ") ?? ""}
      placeholder={t("ui.rowColumn")}
      onCommit={commit}
    />
  );
}

interface SeedControlProps {
  seed: number;
  hasMaze?: boolean;
  onChange(seed: number): void;
}

export function SeedControl({ seed, hasMaze = true, onChange }: SeedControlProps): JSX.Element {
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

interface ParamControlProps {
  param: Param;
  /** What the control was last set to, which the run may not have caught up with. */
  chosen: unknown;
  /** No value means the sketch's default. */
  onChange(value: ParamValue | undefined): void;
}

export function ParamControl({ param, chosen, onChange }: ParamControlProps): JSX.Element {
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
  if (typeof value === "boolean")
    return (
      <Checkbox class="field" label={<span>{name}</span>} checked={value} onChange={onChange} />
    );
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

interface CheckboxProps {
  label: ComponentChildren;
  class?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, class: name, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class={name}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
