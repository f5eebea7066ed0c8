import { useSignal } from "@preact/signals";
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { InterfaceKey } from "../../messages/interface.ts";
import { message, StudentError, type Message } from "../../messages/message.ts";
import { writeLink } from "../../workbook/link.ts";
import { Button } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { t } from "../common/locale.ts";
import { shareLink } from "../common/routes.tsx";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import type { Draft } from "../session/draft.ts";
import { sketchOf } from "./shared-copy.ts";

/** The shortest limit on a message among common chat apps. */
const SAFE_CHARACTERS = 2000;

interface Props {
  draft: Draft;
  onClose(): void;
}

export function ShareDialog({ draft, onClose }: Props): JSX.Element {
  const { link, notes } = useMemo(() => linkTo(draft), []);
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal<InterfaceKey | undefined>(undefined);

  async function copy(text: string): Promise<void> {
    field.current!.focus();
    selectAll(field.current!);
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "share.copied";
    } catch {
      // A school's plain http has no `clipboard`, but can still copy what is selected.
      outcome.value = document.execCommand("copy") ? "share.copied" : "share.copyByHand";
    }
  }
  useEffect(() => void (link && copy(link)), []);

  return (
    <SmallDialog title={t("share.title")} onClose={onClose}>
      {link && (
        <>
          <p>{t("share.text")}</p>
          <input
            ref={field}
            class="line-field link"
            readOnly
            aria-label={t("share.link")}
            value={link}
            onFocus={({ currentTarget }) => selectAll(currentTarget)}
          />
          <p role="status">{outcome.value && t(outcome.value)}</p>
        </>
      )}
      {notes.map((note) => (
        <p key={note.key} class={link ? "verdict" : "verdict failed"} role="alert">
          <MessageText text={say(note)} />
        </p>
      ))}
      <div class="bar">
        <span class="spacer" />
        <button onClick={onClose}>{t("ui.close")}</button>
        {link && (
          <Button icon={Copy} label={t("share.copy")} class="primary" onClick={() => copy(link)} />
        )}
      </div>
    </SmallDialog>
  );
}

/** Backwards, so that the start of the link stays in sight. */
function selectAll(input: HTMLInputElement): void {
  input.setSelectionRange(0, input.value.length, "backward");
  input.scrollLeft = 0;
}

/** The notes say what the sender should know of the link, or why there is none. */
function linkTo(draft: Draft): { link?: string; notes: Message[] } {
  try {
    const { payload, isMazeLeftOut } = writeLink(sketchOf(draft));
    const link = new URL(shareLink(payload), location.href).href;
    const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    const notes = [
      isMazeLeftOut && message("share.mazeLeftOut"),
      draft.checkCase.peek() && message("share.notTheCase"),
      link.length > SAFE_CHARACTERS && message("share.long", { count: link.length }),
      isLocal && message("share.local"),
    ];
    return { link, notes: notes.filter((note) => !!note) };
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    return { notes: [error.detail] };
  }
}
