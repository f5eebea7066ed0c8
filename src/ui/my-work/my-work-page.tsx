import { useSignal } from "@preact/signals";
import { CircleCheck, CircleDashed, Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { course } from "virtual:course";
import { LANGUAGES } from "../../languages/list.ts";
import { draftsOf, sketchIdsOf } from "../../workbook/drafts.ts";
import { isEmpty, type HandIn } from "../../workbook/hand-in.ts";
import { handInOf } from "../../workbook/restoring.ts";
import { AUTHORED_PREFIX, isWritten, SHARED_PREFIX, type Work } from "../../workbook/work.ts";
import { Button } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { t } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { findLinkToCopy } from "../share/shared-copy.ts";
import { ConfirmButtons, WorkSummary } from "./confirm.tsx";
import { RestoreSection } from "./restore-section.tsx";
import { locateSketch, SketchName } from "./sketch-name.tsx";
import { TeacherSection } from "./teacher-section.tsx";
import { saveWorkFile } from "./work-file.tsx";

const MOST_NAME_CHARACTERS = 60;

/** In the history's state, which outlasts a reload and leaves nothing in storage. */
const CLEARED = "cleared";

export function MyWorkPage(): JSX.Element {
  const { storage } = useServices();
  const present = handInOf(storage.current);
  return (
    <main class="my-work">
      <div>
        <header>
          <h1>{t("ui.myWork")}</h1>
          <p>{t("myWork.text")}</p>
        </header>
        <div class="actions">
          <SaveSection />
          <RestoreSection present={present} />
          <TeacherSection />
          <ClearSection present={present} />
        </div>
        <Contents present={present} />
      </div>
    </main>
  );
}

function SaveSection(): JSX.Element {
  const { storage } = useServices();
  const { student } = storage.current;
  const field = useRef<HTMLInputElement>(null);
  const wasRefused = useSignal(false);
  const saved = useSignal<{ student: string; file: string } | undefined>(undefined);
  const isNameless = student.trim() === "";

  function save(event: Event): void {
    event.preventDefault();
    wasRefused.value = isNameless;
    if (isNameless) field.current!.focus();
    else saved.value = { student, file: saveWorkFile(storage) };
  }

  return (
    <section>
      <h2>{t("myWork.saveTitle")}</h2>
      <form class="bar" onSubmit={save}>
        <label>
          {t("myWork.name")}
          <input
            ref={field}
            class="line-field"
            value={student}
            maxLength={MOST_NAME_CHARACTERS}
            // The browser would offer this name to the next student.
            autocomplete="off"
            spellcheck={false}
            aria-invalid={wasRefused.value && isNameless}
            onInput={({ currentTarget }) =>
              storage.change((book) => (book.student = currentTarget.value))
            }
          />
        </label>
        <Button icon={Download} label={t("myWork.save")} class="primary" />
      </form>
      <p class="note">{phrase("assigned.recorded")}</p>
      {wasRefused.value && isNameless && (
        <p class="verdict failed" role="alert">
          {t("myWork.needsName")}
        </p>
      )}
      <div role="status">
        {saved.value?.student === student && (
          <p class="verdict met">{t("myWork.saved", { file: saved.value.file })}</p>
        )}
      </div>
    </section>
  );
}

function ClearSection({ present }: { present: HandIn }): JSX.Element {
  const { storage } = useServices();
  const isAsking = useSignal(false);
  const wasCleared = useSignal(false);
  useEffect(() => {
    wasCleared.value = history.state === CLEARED;
    if (wasCleared.value) history.replaceState(null, "");
  }, []);

  function clear(): void {
    storage.clear();
    history.replaceState(CLEARED, "");
    storage.reload();
  }

  const cancel = (): void => void (isAsking.value = false);
  return (
    <section>
      <h2>{t("myWork.clearTitle")}</h2>
      <p>{t("myWork.clearText")}</p>
      <Button icon={Trash2} label={t("myWork.clearOpen")} onClick={() => (isAsking.value = true)} />
      <div role="status">
        {wasCleared.value && isEmpty(present) && <p class="verdict met">{t("myWork.cleared")}</p>}
      </div>
      {isAsking.value && (
        <SmallDialog title={t("myWork.clearQuestion")} onClose={cancel}>
          <p>
            <WorkSummary handIn={present} />
          </p>
          <p>{t("myWork.clearWarning")}</p>
          <ConfirmButtons
            action={t("myWork.clear")}
            isDestructive
            onConfirm={clear}
            onCancel={cancel}
          />
        </SmallDialog>
      )}
    </section>
  );
}

function Contents({ present }: { present: HandIn }): JSX.Element {
  const nameOf = (id: string): string => present.work[id]?.name ?? "";
  const sketches = sketchIdsOf(present.work).sort(
    (a, b) => rankOf(a) - rankOf(b) || nameOf(a).localeCompare(nameOf(b), [], { numeric: true }),
  );
  const unreadable = Object.keys(present.unreadable ?? {}).length;
  return (
    <section class="contents">
      <h2>{t("myWork.contents")}</h2>
      {isEmpty(present) && <p>{t("myWork.nothing")}</p>}
      <ul>
        {sketches.map((id) => (
          <SketchItem key={id} id={id} />
        ))}
        {present.mazes.map(({ id, name, maze: { rows, cols } }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <small>
              {t("ui.maze")} · {t("ui.boardSize", { rows, cols })}
            </small>
          </li>
        ))}
      </ul>
      {unreadable > 0 && <p class="note">{t("myWork.unreadable", { count: unreadable })}</p>}
    </section>
  );
}

/** Lessons in order, each with its examples and then its exercises in order; then the rest. */
function rankOf(id: string): number {
  const { lesson, exercise } = locateSketch(id) ?? {};
  if (!lesson) return Number.MAX_SAFE_INTEGER;
  const { exercises } = lesson;
  const within = (exercise ? exercises.indexOf(exercise) + 1 : 0) / (exercises.length + 1);
  return course.lessons.indexOf(lesson) + within;
}

function SketchItem({ id }: { id: string }): JSX.Element {
  const { storage } = useServices();
  const found = locateSketch(id);
  const link = id.startsWith(SHARED_PREFIX) ? findLinkToCopy(storage, id) : found?.link;
  // The record of a teacher's own exercise holds all of it, and no draft.
  const drafts = id.startsWith(AUTHORED_PREFIX) ? [] : draftsOf(id, (key) => storage.workOn(key));
  const facts = [
    ...drafts.flatMap(({ language, work }) => [
      !course.languages.every((each) => each === language) && LANGUAGES[language].name,
      ...factsOfDraft(work),
    ]),
    ...factsOfSketch(storage.workOn(id)),
  ];
  const outOfReach = drafts.filter(
    ({ language, work }) => work.code && !(found && course.languages.includes(language)),
  );
  const pass = storage.passOn(id);
  const Icon = pass === "changed" ? CircleDashed : CircleCheck;
  const name = <SketchName id={id} />;
  return (
    <li>
      {link ? <a href={link}>{name}</a> : <span>{name}</span>}
      {pass && (
        <span class="passed">
          <Icon size={15} aria-hidden />
          {t(pass === "changed" ? "ui.changedSince" : "ui.passed")}
        </span>
      )}
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {outOfReach.map(({ language, work }) => (
        <details key={language}>
          <summary>{t("myWork.showCode")}</summary>
          <pre>{work.code}</pre>
        </details>
      ))}
    </li>
  );
}

function factsOfDraft({ code, earlier = [] }: Work): string[] {
  return [
    code !== undefined && t("ui.lineCount", { count: code.trimEnd().split("\n").length }),
    earlier.length > 0 && t("myWork.versions", { count: earlier.length }),
  ].filter((fact) => fact !== false);
}

function factsOfSketch(work: Work): string[] {
  const { hintsShown, sawSolution, feedback, seed, params, answers, maze } = work;
  return [
    isWritten(feedback) && t("feedback.title"),
    !!sawSolution && phrase(`marking.saw.${sawSolution}`),
    !!hintsShown && t("myWork.hints", { count: hintsShown }),
    (seed ?? params ?? answers ?? maze) !== undefined && t("myWork.inputs"),
  ].filter((fact) => fact !== false);
}
