// Entering a named sketch in the lab, from its own page or from the lab's.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { course } from "virtual:course";
import type { LanguageId } from "../../languages/list.ts";
import { spellNames } from "../../languages/spelling.ts";
import { listSketches, readSketch } from "../../workbook/named-sketches.ts";
import { SmallDialog } from "../common/dialog.tsx";
import { preferredLanguage } from "../common/language-to-open.ts";
import { t } from "../common/locale.ts";
import { pageLink } from "../common/routes.tsx";
import { phrase } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";
import { MessageText } from "../common/words.tsx";
import { titleOf } from "../sketches/sketch.ts";
import { showEntry, type Role } from "./settings.ts";

const CHOICES = ["none", "solver", "generator", "carver"] as const;

/** A named sketch plays in the language that it opens in. */
export function languageOfEntry(storage: WorkStorage, id: string): LanguageId {
  const { languages } = course;
  const lastUsed = storage.current.findLanguage(id);
  if (lastUsed && languages.includes(lastUsed)) return lastUsed;
  return preferredLanguage(
    Object.fromEntries(languages.map((each) => [each, ""])),
    languages,
    storage,
  );
}

/** What a sketch must do for the lab to measure it. */
export function RoleRules({ role, language }: { role: Role; language: LanguageId }): JSX.Element {
  const text = phrase(`sketches.must.${role}`).replace(/`[^`]*`/g, (code) =>
    spellNames(language, code),
  );
  return (
    <p class="role-rules">
      <MessageText text={text} />
    </p>
  );
}

interface Props {
  id: string;
  language: LanguageId;
}

function RoleChoice({ id, language }: Props): JSX.Element {
  const { storage } = useServices();
  const { role } = readSketch(storage.current, id);

  function choose(choice: (typeof CHOICES)[number]): void {
    storage.update(id, { lab: choice === "none" ? undefined : choice });
    if (choice !== "none") showEntry(id, choice);
  }

  return (
    <>
      <label class="field">
        <span>{phrase("sketches.role")}</span>
        <select
          value={role ?? "none"}
          onChange={({ currentTarget }) => choose(CHOICES[currentTarget.selectedIndex])}
        >
          {CHOICES.map((each) => (
            <option key={each} value={each}>
              {phrase(`sketches.role.${each}`)}
            </option>
          ))}
        </select>
      </label>
      <div aria-live="polite">{role && <RoleRules role={role} language={language} />}</div>
    </>
  );
}

/** For the sketch's own page. */
export function LabEntry({ id, language }: Props): JSX.Element {
  const { role } = readSketch(useServices().storage.current, id);
  return (
    <div class="lab-entry">
      <RoleChoice id={id} language={language} />
      {role && (
        <a class="button" href={pageLink("lab")} onClick={() => showEntry(id, role)}>
          {phrase("sketches.seeInLab")}
        </a>
      )}
    </div>
  );
}

export function EntryDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { storage } = useServices();
  const sketches = listSketches(storage.current);
  const chosenId = useSignal("");
  const chosen = sketches.find(({ id }) => id === chosenId.value) ?? sketches.at(0);
  return (
    <SmallDialog title={phrase("sketches.enterTitle")} onClose={onClose}>
      {chosen ? (
        <div class="lab-entry">
          <label class="field">
            <span>{phrase("sketches.which")}</span>
            <select
              translate={false}
              value={chosen.id}
              onChange={({ currentTarget }) => (chosenId.value = currentTarget.value)}
            >
              {sketches.map((sketch) => (
                <option key={sketch.id} value={sketch.id}>
                  {titleOf(sketch)}
                </option>
              ))}
            </select>
          </label>
          <RoleChoice id={chosen.id} language={languageOfEntry(storage, chosen.id)} />
        </div>
      ) : (
        <p>{phrase("sketches.nothingToEnter")}</p>
      )}
      <div class="bar">
        {!chosen && (
          <a class="button primary" href={pageLink("playground")}>
            {t("ui.openPlayground")}
          </a>
        )}
        <button onClick={onClose}>{t("ui.close")}</button>
      </div>
    </SmallDialog>
  );
}
