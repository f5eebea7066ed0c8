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
import { MessageText, plainTextOf } from "../common/words.tsx";
import type { Draft } from "../session/draft.ts";
import { copyFrom, isOpenLocally, notesOnLink, selectAll } from "./link-field.tsx";
import { sketchOf } from "./shared-copy.ts";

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
    outcome.value = (await copyFrom(field.current!)) ? words.copied : words.copyByHand;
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

/** The notes say what the sender should know of the link or snippet, or why there is none. */
function share(draft: Draft, way: Way): { text?: string; notes: Message[] } {
  try {
    const { payload, isMazeLeftOut } = writeLink(sketchOf(draft));
    const isLink = way === "link";
    const { href } = new URL(isLink ? shareLink(payload) : `#/embed/${payload}`, location.href);
    const notes = [
      isMazeLeftOut && message("share.mazeLeftOut"),
      draft.checkCase.peek() && message("share.notTheCase"),
      ...(isLink ? notesOnLink(href) : [isOpenLocally() && message("embed.local")]),
    ];
    return { text: isLink ? href : snippetFor(href, draft), notes: notes.filter((note) => !!note) };
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    return { notes: [error.detail] };
  }
}

/** The browser writes the tag, and so escapes what it holds. A frame off the page loads nothing. */
function snippetFor(src: string, { activity }: Draft): string {
  const title = [plainTextOf(activity.peek().title) || t("ui.sharedSketch"), t("ui.product")].join(
    " – ",
  );
  const style = "max-width: 100%; border: 0";
  const attributes = { src, title, width: "800", height: "500", loading: "lazy", style };
  const frame = document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
