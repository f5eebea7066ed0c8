import { Check, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { locale, t } from "../common/locale.ts";
import { HAS_LAB, HOME, LAB, MY_WORK, PLAYGROUND, REFERENCE, route } from "../common/routes.ts";
import { useServices } from "../common/services.ts";
import logo from "./logo.svg";
import { MainMenu } from "./main-menu.tsx";
import { SkipLink } from "./page-focus.tsx";
import { PaneSwitch } from "./pane-switch.tsx";
import { ViewMenu } from "./view-menu.tsx";

/** `subject` names the open lesson, whose own title scrolls away. */
export function Header({ subject }: { subject: string }): JSX.Element {
  const { storage } = useServices();
  const isEnglish = locale.value === "en";
  return (
    <header class="header">
      <SkipLink />
      <a class="brand" href={HOME}>
        <img src={logo} alt="" width={24} height={24} />
        <span>{t("ui.product")}</span>
      </a>
      <MainMenu />
      <span class="subject">{subject}</span>
      <PaneSwitch />
      {["lesson", "playground", "reference"].includes(route.value.page) && <SaveState />}
      {HAS_LAB && (
        <a class="button quiet shortcut" href={LAB}>
          {t("ui.lab")}
        </a>
      )}
      <a class="button quiet shortcut" href={PLAYGROUND}>
        {t("ui.playground")}
      </a>
      <a class="button quiet shortcut" href={REFERENCE}>
        {t("reference.title")}
      </a>
      <a class="button quiet" href={MY_WORK}>
        {t("ui.myWork")}
      </a>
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
