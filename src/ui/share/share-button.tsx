import { useSignal } from "@preact/signals";
import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { lazyPart } from "../common/lazy-part.tsx";
import type { Draft } from "../session/draft.ts";

const ShareDialog = lazyPart(async () => (await import("./share-dialog.tsx")).ShareDialog);

export function ShareButton({ draft }: { draft: Draft }): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <button
        class="share-button"
        aria-label={t("share.button")}
        title={t("share.title")}
        aria-haspopup="dialog"
        onClick={() => (isOpen.value = true)}
      >
        <Share2 size={14} aria-hidden />
        <span>{t("share.button")}</span>
      </button>
      {isOpen.value && <ShareDialog draft={draft} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
