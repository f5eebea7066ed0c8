import { Menu as MenuIcon } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { read, t } from "../common/locale.ts";
import { Menu } from "../common/menu.tsx";
import {
  CLASS_OVERVIEW,
  HAS_LAB,
  LAB,
  lessonLink,
  MY_WORK,
  PLAYGROUND,
  PYTHON_GUIDE,
  REFERENCE,
} from "../common/routes.ts";
import { useServices } from "../common/services.ts";

/** Leads to every page, including those that a narrow header has no room for. */
export function MainMenu(): JSX.Element {
  const { storage } = useServices();
  const face = (
    <>
      <MenuIcon size={16} aria-hidden />
      <span class="menu-name">{t("ui.lessons")}</span>
    </>
  );
  return (
    <Menu class="quiet" face={face}>
      {course.lessons.map((entry) => (
        <a key={entry.folder} href={lessonLink(entry)}>
          <span>
            {entry.number} · {read(entry.title)}
          </span>
          <small>
            {entry.exercises.filter(({ id }) => storage.passOn(id)).length} /{" "}
            {entry.exercises.length}
          </small>
        </a>
      ))}
      <hr />
      {HAS_LAB && <a href={LAB}>{t("ui.lab")}</a>}
      <a href={PLAYGROUND}>{t("ui.playground")}</a>
      <a href={REFERENCE}>{t("reference.title")}</a>
      <a href={PYTHON_GUIDE}>{t("ui.pythonGuide")}</a>
      <hr />
      <a href={MY_WORK}>{t("ui.myWork")}</a>
      <a href={CLASS_OVERVIEW}>{t("ui.classOverview")}</a>
    </Menu>
  );
}
