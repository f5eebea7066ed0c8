import { useSignal } from "@preact/signals";
import { CodeXml, Copy, Link } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { message, StudentError, type Message, type MessageKey } from "../../messages/message.ts";
import { writeLink } from "../../workbook/link.ts";
import { Button } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { t } from "../common/locale.ts";
import { shareLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import type { Draft } from "../session/draft.ts";
import { sketchOf } from "./shared-copy.ts";

/** The shortest limit on a message among common chat apps. */
const SAFE_CHARACTERS = 2000;

/** The words for each way of sharing. `offer` is on the button that changes to it. */
const WORDS = {
  link: {
    offer: "embed.backToLink",
    text: "share.text",
    field: "share.link",
    copy: "share.copy",
    copied: "share.copied",
    copyByHand: "share.copyByHand",
  },
  embed: {
    offer: "embed.button",
    text: "embed.text",
    field: "embed.snippet",
    copy: "embed.copy",
    copied: "embed.copied",
    copyByHand: "embed.copyByHand",
  },
} satisfies Record<string, Record<string, MessageKey>>;

type Way = keyof typeof WORDS;

interface Props {
  draft: Draft;
  onClose(): void;
}

export function ShareDialog({ draft, onClose }: Props): JSX.Element {
  const chosen = useSignal<Way>("link");
  const way = chosen.value;
  const other = way === "link" ? "embed" : "link";
  const words = WORDS[way];
  const { text, notes } = useMemo(() => share(draft, way), [way]);
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal<MessageKey | undefined>(undefined);

  async function copy(): Promise<void> {
    field.current!.focus();
    selectAll(field.current!);
    try {
      await navigator.clipboard.writeText(field.current!.value);
      outcome.value = words.copied;
    } catch {
      // A school's plain http has no `clipboard`, but can still copy what is selected.
      outcome.value = document.execCommand("copy") ? words.copied : words.copyByHand;
    }
  }
  useEffect(() => void (text && copy()), [way]);

  return (
    <SmallDialog title={t("share.title")} onClose={onClose}>
      {text && (
        <>
          <p>{phrase(words.text)}</p>
          <input
            ref={field}
            class="line-field link"
            readOnly
            aria-label={phrase(words.field)}
            value={text}
            onFocus={({ currentTarget }) => selectAll(currentTarget)}
          />
          <p role="status">{outcome.value && phrase(outcome.value)}</p>
        </>
      )}
      {notes.map((note) => (
        <p key={note.key} class={text ? "verdict" : "verdict failed"} role="alert">
          <MessageText text={say(note)} />
        </p>
      ))}
      <div class="bar">
        {text && (
          <Button
            icon={other === "embed" ? CodeXml : Link}
            label={phrase(WORDS[other].offer)}
            onClick={() => (chosen.value = other)}
          />
        )}
        <span class="spacer" />
        <button onClick={onClose}>{t("ui.close")}</button>
        {text && <Button icon={Copy} label={phrase(words.copy)} class="primary" onClick={copy} />}
      </div>
    </SmallDialog>
  );
}

/** Backwards, so that the start of the link stays in sight. */
function selectAll(input: HTMLInputElement): void {
  input.setSelectionRange(0, input.value.length, "backward");
  input.scrollLeft = 0;
}

/** The notes say what the sender should know of the link or snippet, or why there is none. */
function share(draft: Draft, way: Way): { text?: string; notes: Message[] } {
  try {
    const { payload, isMazeLeftOut } = writeLink(sketchOf(draft));
    const isLink = way === "link";
    const { href } = new URL(isLink ? shareLink(payload) : `#/embed/${payload}`, location.href);
    const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    const notes = [
      isMazeLeftOut && message("share.mazeLeftOut"),
      draft.checkCase.peek() && message("share.notTheCase"),
      isLink && href.length > SAFE_CHARACTERS && message("share.long", { count: href.length }),
      isLocal && message(isLink ? "share.local" : "embed.local"),
    ];
    return { text: isLink ? href : snippetFor(href, draft), notes: notes.filter((note) => !!note) };
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    return { notes: [error.detail] };
  }
}

/** The browser writes the tag, and so escapes what it holds. A frame off the page loads nothing. */
function snippetFor(src: string, { activity }: Draft): string {
  const title = [activity.peek().title || t("ui.sharedSketch"), t("ui.product")].join(" – ");
  const style = "max-width: 100%; border: 0";
  const attributes = { src, title, width: "800", height: "500", loading: "lazy", style };
  const frame = document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
