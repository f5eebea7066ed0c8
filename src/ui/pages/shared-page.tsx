import { useSignalEffect, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { course } from "virtual:course";
import type { LanguageId } from "../../languages/list.ts";
import { StudentError } from "../../messages/message.ts";
import { createSketch, freeName, isNamedSketch } from "../../workbook/named-sketches.ts";
import { ASSIGNED_PREFIX, PLAYGROUND_ID } from "../../workbook/work.ts";
import { afterFirstPicture } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import { showPane } from "../common/panes.ts";
import { pageLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { locateSketch, SketchName } from "../my-work/sketch-name.tsx";
import {
  isChanged,
  keepCopy,
  openLink,
  rememberLink,
  undoChanges,
  type SharedCopy,
} from "../share/shared-copy.ts";
import { sketchLink } from "../sketches/sketch.ts";
import { LazyWorkspace } from "./lazy-workspace.tsx";

export function SharedPage({ payload }: { payload: string }): JSX.Element {
  const copy = useMemo(() => tryToOpen(payload), [payload]);
  const language = useSketchLanguage(copy instanceof StudentError ? undefined : copy);
  useEffect(openOnPicture, []);
  if (copy instanceof StudentError) {
    return (
      <main class="notice-page refused-link">
        <h1>{t("shared.refused")}</h1>
        <p role="alert">{say(copy.detail)}</p>
        <p>{t("shared.untouched")}</p>
        <a class="button primary" href="#/">
          {t("ui.allLessons")}
        </a>
      </main>
    );
  }
  return (
    <main class="notebook">
      <AboutCopy copy={copy} language={language} />
      <LazyWorkspace activity={copy} language={language} />
    </main>
  );
}

/** Where panes take turns, shows the picture once it is drawn, unless the reader has moved on. */
function openOnPicture(): () => void {
  const waiting = new AbortController();
  const { signal } = waiting;
  const giveUp = (): void => waiting.abort();
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, giveUp, { signal, passive: true });
  // Below the code is the run's status: a download's progress, an error, or a question to answer.
  showPane("code");
  void afterFirstPicture().then(() => {
    if (!signal.aborted && document.querySelector(".run-status.plain")) showPane("picture");
    giveUp();
  });
  return giveUp;
}

export function tryToOpen(payload: string): SharedCopy | StudentError {
  try {
    return openLink(payload);
  } catch (error) {
    if (error instanceof StudentError) return error;
    throw error;
  }
}

function AboutCopy({
  copy,
  language,
}: {
  copy: SharedCopy;
  language: Signal<LanguageId>;
}): JSX.Element {
  const { storage } = useServices();
  const { origin, maze } = copy.sent;
  const isOurs = origin.course === course.id;
  const isAbsent =
    origin.sketch.startsWith(ASSIGNED_PREFIX) && !storage.workOn(origin.sketch).assignment;
  // A named sketch is on the sender's computer.
  const found =
    isOurs && !isNamedSketch(origin.sketch) && !isAbsent ? locateSketch(origin.sketch) : undefined;
  useSignalEffect(() => rememberLink(storage, copy));

  function keep(id: string, link: string): void {
    keepCopy(storage, copy, language.value, id);
    location.hash = link;
  }

  function keepAsNew(): void {
    try {
      const id = storage.change((book) => createSketch(book, freeName(book, t("ui.sharedSketch"))));
      keep(id, sketchLink(id));
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      showNotice(say(error.detail));
    }
  }

  function goBack(): void {
    undoChanges(storage, copy);
    language.value = copy.sent.language;
  }

  return (
    <article class="lesson shared">
      <h1>{t("ui.sharedSketch")}</h1>
      <p>{t("shared.text")}</p>
      {!isOurs && <p>{t("shared.otherCourse")}</p>}
      {found && (
        <p>
          {t("shared.origin")}{" "}
          <a href={found.link}>
            <SketchName id={origin.sketch} />
          </a>
        </p>
      )}
      {typeof maze === "object" && !maze.squares && (
        <p class="verdict">{t("shared.mazeLeftOut", { name: maze.name })}</p>
      )}
      {course.languages.includes(language.value) && (
        <>
          <h2>{t("shared.keepTitle")}</h2>
          <p>{phrase("sketches.keepText")}</p>
          <button class="primary" onClick={keepAsNew}>
            {phrase("sketches.keep")}
          </button>
          <p>{t("shared.keepText")}</p>
          <div class="bar">
            <button onClick={() => keep(PLAYGROUND_ID, pageLink("playground"))}>
              {t("shared.keepInPlayground")}
            </button>
            {(found?.exercise ?? found?.isAssigned) && (
              <button onClick={() => keep(origin.sketch, found.link)}>
                {t("shared.keepInExercise")}
              </button>
            )}
          </div>
        </>
      )}
      {isChanged(storage, copy) && (
        <div class="verdict changed">
          <p>{t("shared.changed")}</p>
          <button onClick={goBack}>{t("shared.asSent")}</button>
        </div>
      )}
    </article>
  );
}
