import { ALargeSmall, Check, Monitor, Moon, Printer, Sun, SunMoon } from "lucide-preact";
import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { Menu } from "../common/menu.tsx";
import { route } from "../common/routes.ts";
import { chooseTheme, hasLargeType, theme, THEMES, toggleLargeType } from "./appearance.ts";

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

export function ViewMenu(): JSX.Element {
  return (
    <Menu class="quiet icon" label={t("view.menu")} face={<SunMoon size={18} aria-hidden />}>
      <div role="group" aria-label={t("view.colors")}>
        {THEMES.map((each) => (
          <Item
            key={each}
            icon={THEME_ICONS[each]}
            label={t(`view.${each}`)}
            isOn={theme.value === each}
            onClick={() => chooseTheme(each)}
          />
        ))}
      </div>
      <hr />
      <Item
        icon={ALargeSmall}
        label={t("view.largeType")}
        isOn={hasLargeType.value}
        onClick={toggleLargeType}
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
