import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  /** The keys that do the same, for the tooltip. */
  keys?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({
  icon: Icon,
  label,
  keys,
  pressed,
  class: name = "",
  ...rest
}: Props): JSX.Element {
  const title = keys ? `${label} (${keys})` : label;
  return (
    <button
      type="button"
      class={`icon ${name}`}
      aria-label={label}
      aria-pressed={pressed}
      title={title}
      {...rest}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
}
