import { effect, signal } from "@preact/signals";
import { keepingReadingPlace } from "../common/panes.ts";
import { workbook } from "../common/work.ts";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const theme = signal(THEMES.find((each) => each === workbook.note("theme")) ?? "system");
export const hasLargeType = signal(workbook.note("type") === "large");

// The style sheet follows the system by itself, so the first paint need not wait for this.
effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.toggleAttribute("data-large-type", hasLargeType.value);
});

export function chooseTheme(chosen: Theme): void {
  theme.value = chosen;
  workbook.setNote("theme", chosen);
}

export function toggleLargeType(): void {
  keepingReadingPlace(() => (hasLargeType.value = !hasLargeType.value));
  workbook.setNote("type", hasLargeType.value ? "large" : undefined);
}
