import { useSignal } from "@preact/signals";
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { message, type Message } from "../../messages/message.ts";
import { Button } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";

/** The shortest limit on a message among common chat apps. */
const SAFE_CHARACTERS = 2000;

/** A link to this notebook, with a button to copy it. */
export function LinkField({ label, route }: { label: string; route: string }): JSX.Element {
  const link = new URL(route, location.href).href;
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal<{ link: string; isCopied: boolean } | undefined>(undefined);
  const copy = async (): Promise<void> =>
    void (copied.value = { link, isCopied: await copyFrom(field.current!) });
  const outcome = copied.value?.link === link ? copied.value : undefined;

  return (
    <>
      <div class="bar link-row">
        <input
          ref={field}
          class="line-field link"
          readOnly
          aria-label={label}
          value={link}
          onFocus={({ currentTarget }) => selectAll(currentTarget)}
        />
        <Button icon={Copy} label={t("share.copy")} class="primary" onClick={copy} />
      </div>
      <p role="status">{outcome && t(outcome.isCopied ? "share.copied" : "share.copyByHand")}</p>
      {notesOnLink(link).map((note) => (
        <p key={note.key} class="verdict">
          <MessageText text={say(note)} />
        </p>
      ))}
    </>
  );
}

/** Returns whether it worked. The text is left selected either way. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  selectAll(field);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A school's plain http has no `clipboard`, but can still copy what is selected.
    return document.execCommand("copy");
  }
}

/** Backwards, so that the start of the link stays in sight. */
export function selectAll(input: HTMLInputElement): void {
  input.setSelectionRange(0, input.value.length, "backward");
  input.scrollLeft = 0;
}

export function isOpenLocally(): boolean {
  return ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}

/** What might keep a link from working for whoever gets it. */
export function notesOnLink(link: string): Message[] {
  return [
    link.length > SAFE_CHARACTERS && message("share.long", { count: link.length }),
    isOpenLocally() && message("share.local"),
  ].filter((note) => note !== false);
}
