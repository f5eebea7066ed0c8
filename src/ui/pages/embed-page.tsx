import { useComputed, useSignal, type Signal } from "@preact/signals";
import { CodeXml, ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { LanguageId } from "../../languages/list.ts";
import { StudentError } from "../../messages/message.ts";
import { writeLink } from "../../workbook/link.ts";
import { Button } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { Notice, showNotice } from "../common/notice.tsx";
import { shareLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { Draft } from "../session/draft.ts";
import { isChanged, sketchOf, type SharedCopy } from "../share/shared-copy.ts";
import { LazyWorkspace } from "./lazy-workspace.tsx";
import { tryToOpen } from "./shared-page.tsx";

/** A shared sketch for another site's frame. main.tsx gives it a storage that is only in memory. */
export function EmbedPage({ payload }: { payload: string }): JSX.Element {
  const copy = useMemo(() => tryToOpen(payload), [payload]);
  const title = `${t("ui.sharedSketch")} – ${t("ui.product")}`;
  useEffect(() => void (document.title = title), [title]);
  if (!(copy instanceof StudentError)) return <Embed copy={copy} />;
  return (
    <main class="embed refused">
      <h1>{t("shared.refused")}</h1>
      <p role="alert">{say(copy.detail)}</p>
    </main>
  );
}

function Embed({ copy }: { copy: SharedCopy }): JSX.Element {
  const { storage } = useServices();
  const language = useSketchLanguage(copy);
  /** Counts only in a frame that is too narrow for the code beside the picture. */
  const showsCode = useSignal(false);
  const hasChanges = useComputed(() => isChanged(storage, copy)).value;
  return (
    <main
      class={showsCode.value ? "embed" : "embed code-folded"}
      onClickCapture={openLinksElsewhere}
      onWheelCapture={leaveWheelToHost}
    >
      <h1 class="spoken">{t("ui.sharedSketch")}</h1>
      <LazyWorkspace activity={copy} language={language} />
      <div class="bar embed-bar">
        <Button
          icon={CodeXml}
          label={t("view.code")}
          class="code-toggle"
          aria-expanded={showsCode.value}
          onClick={() => (showsCode.value = !showsCode.value)}
        />
        <span class="note spacer">{hasChanges ? phrase("embed.notSaved") : ""}</span>
        <NotebookLink copy={copy} language={language} />
      </div>
      <Notice />
    </main>
  );
}

/** The rest of the notebook uses storage and needs room, so it never opens in the frame. */
function openLinksElsewhere({ target }: MouseEvent): void {
  (target as Element).closest("a")?.setAttribute("target", "_blank");
}

/** A reader who scrolls past the picture does not mean to zoom it, until they have clicked in here. */
function leaveWheelToHost(event: WheelEvent): void {
  if (!document.hasFocus() && !event.ctrlKey) event.stopPropagation();
}

interface NotebookLinkProps {
  copy: SharedCopy;
  language: Signal<LanguageId>;
}

/** Leads to the sketch as it is now. If no link can hold that, it says so instead. */
function NotebookLink({ copy, language }: NotebookLinkProps): JSX.Element {
  const { storage } = useServices();
  const written = useComputed((): ReturnType<typeof writeLink> | StudentError => {
    if (language.value === copy.sent.language && !isChanged(storage, copy))
      return { payload: copy.payload, isMazeLeftOut: false };
    try {
      return writeLink(sketchOf(new Draft(copy, language.value, storage)));
    } catch (error) {
      if (error instanceof StudentError) return error;
      throw error;
    }
  }).value;
  const content = (
    <>
      <span>{phrase("embed.open")}</span>
      <ExternalLink size={13} aria-hidden />
    </>
  );
  return written instanceof StudentError ? (
    <button class="open" onClick={() => showNotice(say(written.detail))}>
      {content}
    </button>
  ) : (
    <a
      class="button open"
      href={shareLink(written.payload)}
      target="_blank"
      title={phrase("embed.newTab")}
    >
      {content}
    </a>
  );
}
