import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  options: readonly T[];
  chosen?: T;
  nameOf(option: T): string;
  onChoose(option: T): void;
}

export function RadioRow<T extends string | number>(props: Props<T>): JSX.Element {
  const { label, options, chosen, nameOf, onChoose } = props;
  const group = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
