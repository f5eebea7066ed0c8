import { useSignal } from "@preact/signals";
import {
  ALargeSmall,
  Check,
  Menu as MenuIcon,
  Monitor,
  Moon,
  Printer,
  Sun,
  SunMoon,
  TriangleAlert,
  type LucideIcon,
} from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { course } from "virtual:course";
import { useAssigned } from "../common/assigned.tsx";
import { Menu } from "../common/buttons.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { keepingReadingPlace, paneInSight, showPane, type Pane } from "../common/panes.ts";
import { assignedLink, HAS_LAB, lessonLink, PageLink, route } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";
import logo from "./logo.svg";
import { SkipLink } from "./page-focus.tsx";

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

const SAVING_PAGES = ["lesson", "playground", "reference", "assigned", "author"];

const THEMES = ["system", "light", "dark"] as const;

/** `subject` names the open lesson, whose own title scrolls away. */
export function Header({ subject }: { subject: string }): JSX.Element {
  const { storage } = useServices();
  const isEnglish = locale.value === "en";
  return (
    <header class="header">
      <SkipLink />
      <a class="brand" href="#/">
        <img src={logo} alt="" width={24} height={24} />
        <span>{t("ui.product")}</span>
      </a>
      <MainMenu />
      <span class="subject">{subject}</span>
      <PaneSwitch />
      {SAVING_PAGES.includes(route.value.page) && <SaveState />}
      {HAS_LAB && <PageLink page="lab" class="button quiet shortcut" />}
      <PageLink page="playground" class="button quiet shortcut" />
      <PageLink page="reference" class="button quiet shortcut" />
      <PageLink page="work" class="button quiet" />
      <ViewMenu />
      <button
        class="quiet"
        lang={isEnglish ? "zh-Hans" : "en"}
        onClick={() => storage.changeSetting("language", isEnglish ? "zh" : "en")}
      >
        {isEnglish ? "中文" : "English"}
      </button>
    </header>
  );
}

function SaveState(): JSX.Element {
  const { cannotSave } = useServices().storage;
  const Icon = cannotSave.value ? TriangleAlert : Check;
  return (
    <span class={cannotSave.value ? "save-state failed" : "save-state"}>
      <Icon size={15} aria-hidden />
      <span>{t(cannotSave.value ? "ui.notSaved" : "ui.saved")}</span>
    </span>
  );
}

/** Leads to every page, including those that a narrow header has no room for. */
function MainMenu(): JSX.Element {
  const [{ storage }, assigned] = [useServices(), useAssigned()];
  const content = (
    <>
      <MenuIcon size={16} aria-hidden />
      <span class="menu-name">{t("ui.lessons")}</span>
    </>
  );
  return (
    <Menu class="quiet" content={content}>
      {course.lessons.map((entry) => {
        const part = course.parts.find(({ folders }) => folders.includes(entry.folder));
        return (
          <Fragment key={entry.folder}>
            {part?.folders[0] === entry.folder && <p class="eyebrow">{localize(part.title)}</p>}
            <a href={lessonLink(entry)} class={part?.isCore ? "core" : undefined}>
              <span>
                {entry.number} · {localize(entry.title)}
              </span>
              <small>
                {entry.exercises.filter(({ id }) => storage.passOn(id)).length} /{" "}
                {entry.exercises.length}
              </small>
            </a>
          </Fragment>
        );
      })}
      {assigned.length > 0 && <p class="eyebrow">{t("assigned.title")}</p>}
      {assigned.map(({ id, title }) => (
        <a key={id} href={assignedLink(id)}>
          <bdi>{title}</bdi>
          <small>{storage.passOn(id) ? 1 : 0} / 1</small>
        </a>
      ))}
      <hr />
      {HAS_LAB && <PageLink page="lab" />}
      <PageLink page="playground" />
      <PageLink page="reference" />
      <PageLink page="python" />
      <hr />
      <PageLink page="work" />
      <PageLink page="author" />
      <PageLink page="class" />
    </Menu>
  );
}

/** The style sheet shows those of its buttons that the screen's width calls for. */
function PaneSwitch(): JSX.Element {
  const current = useSignal<Pane>("text");
  useEffect(() => {
    const update = (): void => void (current.value = paneInSight());
    update();
    document.addEventListener("scroll", update, { capture: true });
    return () => document.removeEventListener("scroll", update, { capture: true });
  }, [route.value]);

  const button = (pane: Pane, label: string, name?: string): JSX.Element => (
    <button class={name} aria-current={current.value === pane} onClick={() => showPane(pane)}>
      {label}
    </button>
  );
  return (
    <nav class="pane-switch" aria-label={t("view.panes")}>
      {button("text", t("view.text"))}
      {button("code", t("view.codeAndPicture"), "together")}
      {button("code", t("view.code"), "apart")}
      {button("picture", t("view.picture"), "apart")}
    </nav>
  );
}

function ViewMenu(): JSX.Element {
  const { storage } = useServices();
  const hasLargeType = storage.setting("type") === "large";
  const toggleLargeType = (): void =>
    storage.changeSetting("type", hasLargeType ? undefined : "large");
  return (
    <Menu class="quiet icon" label={t("view.menu")} content={<SunMoon size={18} aria-hidden />}>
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

export function themeOf(storage: WorkStorage): string {
  return THEMES.find((each) => each === storage.setting("theme")) ?? "system";
}
