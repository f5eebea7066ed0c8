import { History } from "lucide-preact";
import type { JSX } from "preact";
import { formatTime, t } from "../common/locale.ts";
import { Menu } from "../common/menu.tsx";
import type { Draft } from "../session/draft.ts";

export function EarlierVersions({ draft }: { draft: Draft }): JSX.Element | null {
  const { earlier = [], passedCode } = draft.work;
  const versions = [
    ...(passedCode === undefined ? [] : [{ code: passedCode, name: t("ui.passedVersion") }]),
    ...earlier.map(({ code, savedAt }) => ({ code, name: formatTime(savedAt) })),
  ].filter(({ code }) => code !== draft.code.value);
  if (versions.length === 0) return null;

  return (
    <Menu class="icon" label={t("ui.earlierVersions")} face={<History size={16} aria-hidden />}>
      <p class="note">{t("ui.earlierVersionsText")}</p>
      {versions.map(({ code, name }, i) => (
        <button key={i} onClick={() => draft.restore(code)} class="version">
          <span>{name}</span>
          <small>{t("ui.lineCount", { count: code.trimEnd().split("\n").length })}</small>
          <code>{firstOwnLine(code, draft.code.value)}</code>
        </button>
      ))}
    </Menu>
  );
}

/** Tells versions apart: the first line of one that the current code lacks. */
function firstOwnLine(version: string, current: string): string {
  const lines = new Set(current.split("\n"));
  return version.split("\n").find((line) => line.trim() && !lines.has(line)) ?? "";
}
