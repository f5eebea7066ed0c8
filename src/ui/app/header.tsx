import { Check, Menu as MenuIcon, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { language, say, switchLanguage, t } from "../common/language.ts";
import { Menu } from "../common/menu.tsx";
import {
  HAS_LAB,
  HOME,
  LAB,
  lessonLink,
  PLAYGROUND,
  PYTHON_GUIDE,
  REFERENCE,
  route,
} from "../common/routes.ts";
import { cannotSave, hasPassed } from "../common/work.ts";
import logo from "./logo.svg";

/** `subject` names the open lesson, whose own title scrolls away. */
export function Header({ subject }: { subject: string }): JSX.Element {
  const isEnglish = language.value === "en";
  return (
    <header class="header">
      <a class="brand" href={HOME}>
        <img src={logo} alt="" width={24} height={24} />
        {t("ui.product")}
      </a>
      <Menu class="quiet" face={[<MenuIcon size={16} aria-hidden />, t("ui.lessons")]}>
        {course.lessons.map((entry) => (
          <a key={entry.folder} href={lessonLink(entry)}>
            <span>
              {entry.number} · {say(entry.title)}
            </span>
            <small>
              {entry.exercises.filter(({ id }) => hasPassed(id)).length} / {entry.exercises.length}
            </small>
          </a>
        ))}
        <hr />
        {HAS_LAB && <a href={LAB}>{t("ui.lab")}</a>}
        <a href={PLAYGROUND}>{t("ui.playground")}</a>
        <a href={REFERENCE}>{t("reference.title")}</a>
        <a href={PYTHON_GUIDE}>{t("ui.pythonGuide")}</a>
      </Menu>
      <span class="subject">{subject}</span>
      {["lesson", "playground", "reference"].includes(route.value.page) && (
        <span class={cannotSave.value ? "save-state failed" : "save-state"}>
          {cannotSave.value ? (
            <TriangleAlert size={15} aria-hidden />
          ) : (
            <Check size={15} aria-hidden />
          )}
          {t(cannotSave.value ? "ui.notSaved" : "ui.saved")}
        </span>
      )}
      {HAS_LAB && (
        <a class="button quiet" href={LAB}>
          {t("ui.lab")}
        </a>
      )}
      <a class="button quiet" href={PLAYGROUND}>
        {t("ui.playground")}
      </a>
      <a class="button quiet" href={REFERENCE}>
        {t("reference.title")}
      </a>
      <button class="quiet" lang={isEnglish ? "zh-Hans" : "en"} onClick={switchLanguage}>
        {isEnglish ? "中文" : "English"}
      </button>
    </header>
  );
}
