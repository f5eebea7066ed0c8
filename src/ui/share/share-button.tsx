import { useSignal } from "@preact/signals";
import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../common/icon-button.tsx";
import { t } from "../common/language.ts";
import type { Draft } from "../session/draft.ts";
import { ShareDialog } from "./share-dialog.tsx";

export function ShareButton({ draft }: { draft: Draft }): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <IconButton icon={Share2} label={t("share.button")} onClick={() => (isOpen.value = true)} />
      {isOpen.value && <ShareDialog draft={draft} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
