import type { JSX } from "preact";
import { course } from "virtual:course";
import { LANGUAGES, type LanguageId } from "../../languages/list.ts";
import { draftsOf } from "../../workbook/drafts.ts";
import { languagesFor } from "../common/language-to-open.ts";
import { t } from "../common/locale.ts";
import { PageLink } from "../common/routes.tsx";
import type { Draft } from "../session/draft.ts";

interface Props {
  draft: Draft;
  onSwitch(language: LanguageId): void;
}

export function LanguageSelect({ draft, onSwitch }: Props): JSX.Element | null {
  const { languages } = course;
  if (languages.length < 2) return null;
  const usable = languagesFor(draft.activity.value, languages);
  return (
    <select
      class="sketch-language"
      aria-label={t("ui.sketchLanguage")}
      title={t("ui.sketchLanguage")}
      translate={false}
      value={draft.language}
      onChange={({ currentTarget }) => onSwitch(currentTarget.value as LanguageId)}
    >
      {languages.map((each) => (
        <option key={each} value={each} disabled={!usable.includes(each)}>
          {LANGUAGES[each].name}
        </option>
      ))}
    </select>
  );
}

/** Says why the editor does not hold the code that the student may have expected. */
export function LanguageNotes({ draft }: { draft: Draft }): JSX.Element {
  const { id, language, storage } = draft;
  const isBlank = (draft.work.code ?? draft.activity.value.code[language]) === undefined;
  const leftOut = draftsOf(id, (key) => storage.workOn(key)).find(
    (other) => other.language !== language && !course.languages.includes(other.language),
  );
  return (
    <>
      {isBlank && <p class="banner">{t("ui.noStarter", { language: LANGUAGES[language].name })}</p>}
      {leftOut && (
        <div class="banner">
          <span>{t("ui.draftNotOffered", { language: LANGUAGES[leftOut.language].name })}</span>
          <PageLink page="work" class="button" />
        </div>
      )}
    </>
  );
}
