import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { message, translate, type Message } from "../../messages/message.ts";
import type { Text } from "../../messages/text.ts";
import type { Problem } from "../../trace/trace.ts";
import { locale } from "./locale.ts";
import { Words } from "./words.tsx";

/** This brings every catalogue with it, so what shows before a lesson's text uses `t` and `read`. */
export function say(words: Message | Text): string {
  return translate(words, locale.value);
}

/** Why a run has no result. A run that stopped without a problem is waiting for input. */
export function ProblemNote({ problem }: { problem?: Problem }): JSX.Element {
  const text = sentenceFor(problem ?? { message: message("run.needsInput") }, locale.value);
  return (
    <p class="verdict failed">
      <Words text={text} />
    </p>
  );
}
