import { computed } from "@preact/signals";
import { LANGUAGE_IDS, type LanguageId } from "../../languages/list.ts";
import { Draft } from "./draft.ts";
import type { Runner } from "./runner.ts";

/** More than a key or a completion puts in. */
const SHORTEST_PASTE = 20;

/** Moves code that was pasted in the wrong language to the sketch's draft in the right one. */
export class Paste {
  /** The language that the code as it stands seems to be in, if not the draft's own. */
  readonly language = computed((): LanguageId | undefined => {
    const latest = this.runner.latest.value;
    if (latest?.source !== this.draft.code.value) return undefined;
    const seeming = latest.trace.problem?.language;
    return LANGUAGE_IDS.find((each) => each === seeming && each !== this.draft.language);
  });

  /** The draft's saved code before the last paste, and the text on either side of that paste. */
  #last: { before: string | undefined; head: string; tail: string } | undefined;
  /** People often clear the editor before they paste, and it is this that they want back. */
  #lastNotBlank: string | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly runner: Runner,
  ) {}

  /** Call before the draft takes an edit, with what was selected when it was made. */
  watch(code: string, { from, to }: { from: number; to: number }): void {
    // More pasting or tidying of the same stray code.
    if (this.language.value) return;
    const old = this.draft.code.value;
    if (old.trim()) this.#lastNotBlank = this.draft.work.code;
    const [head, tail] = [old.slice(0, from), old.slice(to)];
    if (code.length - head.length - tail.length >= SHORTEST_PASTE)
      this.#last = { before: this.#lastNotBlank, head, tail };
    // The student has gone on working, so the paste was meant for this draft.
    else if (this.runner.latest.value?.source === old) this.#last = undefined;
  }

  /** The other draft's code becomes an earlier version, and this one is as before the paste. */
  moveTo(language: LanguageId): void {
    const { draft } = this;
    const code = draft.code.value;
    const { head = "", tail = "" } = this.#last ?? {};
    const isInPlace = code.startsWith(head) && code.slice(head.length).endsWith(tail);
    const pasted = isInPlace ? code.slice(head.length, code.length - tail.length) : code;
    draft.storage.change((book) => {
      if (this.#last) book.update(draft.key, { code: this.#last.before });
      // It was typed, or pasted on an earlier visit, so the version before it is the best guess.
      else book.replaceCode(draft.key, draft.work.earlier?.[0]?.code);
    });
    new Draft(draft.activity.value, language, draft.storage).restore(pasted);
  }
}
