import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { message, translate, type Message, type MessageKey } from "../../messages/message.ts";
import type { Text, Values } from "../../messages/text.ts";
import type { Problem } from "../../trace/trace.ts";
import { locale } from "./locale.ts";
import { MessageText } from "./words.tsx";

/** Importing this loads all the messages, so what a page shows first uses `t` and `localize`. */
export function say(words: Message | Text): string {
  return translate(words, locale.value);
}

/** As `t`, for a key of any catalogue. */
export function phrase(key: MessageKey, values?: Values): string {
  return say(message(key, values));
}

/** Why a run has no result. A run that stopped without a problem is waiting for input. */
export function ProblemNote({ problem }: { problem?: Problem }): JSX.Element {
  const text = sentenceFor(problem ?? { message: message("run.needsInput") }, locale.value);
  return (
    <p class="verdict failed">
      <MessageText text={text} />
    </p>
  );
}
