import { CircleCheck, CircleDashed } from "lucide-preact";
import type { JSX } from "preact";
import { isEmpty, type HandIn } from "../../workbook/hand-in.ts";
import { passOf, SHARED_PREFIX, type Work } from "../../workbook/work.ts";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { findLinkToCopy } from "../share/shared-copy.ts";
import { locateSketch, SketchName } from "./sketch-name.tsx";

export function Contents({ present }: { present: HandIn }): JSX.Element {
  const sketches = Object.entries(present.work).sort(([a], [b]) => rankOf(a) - rankOf(b));
  const unreadable = Object.keys(present.unreadable ?? {}).length;
  return (
    <section class="contents">
      <h2>{t("myWork.contents")}</h2>
      {isEmpty(present) && <p>{t("myWork.nothing")}</p>}
      <ul>
        {sketches.map(([id, work]) => (
          <SketchItem key={id} id={id} work={work} />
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

/** Lessons in order, and then the rest. */
function rankOf(id: string): number {
  return locateSketch(id)?.lesson?.number ?? Number.MAX_SAFE_INTEGER;
}

function SketchItem({ id, work }: { id: string; work: Work }): JSX.Element {
  const { storage } = useServices();
  const found = locateSketch(id);
  const link = id.startsWith(SHARED_PREFIX) ? findLinkToCopy(storage, id) : found?.link;
  const pass = passOf(work);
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
      <small>{factsOf(work).join(" · ")}</small>
      {!found && work.code && (
        <details>
          <summary>{t("myWork.showCode")}</summary>
          <pre>{work.code}</pre>
        </details>
      )}
    </li>
  );
}

function factsOf({ code, earlier = [], hintsShown, seed, params, answers, maze }: Work): string[] {
  return [
    code !== undefined && t("ui.lineCount", { count: code.trimEnd().split("\n").length }),
    earlier.length > 0 && t("myWork.versions", { count: earlier.length }),
    !!hintsShown && t("myWork.hints", { count: hintsShown }),
    (seed ?? params ?? answers ?? maze) !== undefined && t("myWork.inputs"),
  ].filter((fact) => fact !== false);
}
