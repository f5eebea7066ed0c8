import { effect } from "@preact/signals";
import {
  ALargeSmall,
  Check,
  Monitor,
  Moon,
  Printer,
  Sun,
  SunMoon,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { locale, t } from "../common/locale.ts";
import { Menu } from "../common/menu.tsx";
import { keepingReadingPlace } from "../common/panes.ts";
import { route } from "../common/routes.ts";
import { useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

const THEMES = ["system", "light", "dark"] as const;

export function ViewMenu(): JSX.Element {
  const { storage } = useServices();
  const hasLargeType = storage.setting("type") === "large";
  const toggleLargeType = (): void =>
    storage.changeSetting("type", hasLargeType ? undefined : "large");
  return (
    <Menu class="quiet icon" label={t("view.menu")} face={<SunMoon size={18} aria-hidden />}>
      <div role="group" aria-label={t("view.colors")}>
        {THEMES.map((each) => (
          <Item
            key={each}
            icon={THEME_ICONS[each]}
            label={t(`view.${each}`)}
            isOn={themeOf(storage) === each}
            onClick={() => storage.changeSetting("theme", each)}
          />
        ))}
      </div>
      <hr />
      <Item
        icon={ALargeSmall}
        label={t("view.largeType")}
        isOn={hasLargeType}
        onClick={() => keepingReadingPlace(toggleLargeType)}
      />
      {route.value.page === "lesson" && (
        <Item icon={Printer} label={t("view.print")} onClick={() => print()} />
      )}
    </Menu>
  );
}

interface ItemProps {
  icon: LucideIcon;
  label: string;
  isOn?: boolean;
  onClick(): void;
}

function Item({ icon: Icon, label, isOn, onClick }: ItemProps): JSX.Element {
  return (
    <button aria-pressed={isOn} onClick={onClick}>
      <Icon size={16} aria-hidden />
      <span class="spacer">{label}</span>
      {isOn && <Check size={16} aria-hidden />}
    </button>
  );
}

function themeOf(storage: WorkStorage): string {
  return THEMES.find((each) => each === storage.setting("theme")) ?? "system";
}

/** Keeps the locale, the theme and the size of the type as the reader has chosen them. */
export function applySettings(storage: WorkStorage): void {
  const root = document.documentElement;
  effect(() => {
    const isChinese = (storage.setting("language") ?? navigator.language).startsWith("zh");
    locale.value = isChinese ? "zh" : "en";
    root.lang = isChinese ? "zh-Hans" : "en";
    // The style sheet follows the system by itself, so the first paint need not wait for this.
    root.dataset.theme = themeOf(storage);
    root.toggleAttribute("data-large-type", storage.setting("type") === "large");
  });
}
