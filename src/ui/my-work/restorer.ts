import { signal } from "@preact/signals";
import { course } from "virtual:course";
import { StudentError, type Message } from "../../messages/message.ts";
import { isEmpty, readHandInFile, type HandIn } from "../../workbook/hand-in.ts";
import { handInOf, restore } from "../../workbook/restoring.ts";
import type { BrowserStorage } from "../common/storage.ts";
import { fileToRestore, type OfferedFile } from "./work-file.ts";

type State = { file: File } & (
  | { step: "refused"; why: Message }
  | { step: "asking"; handIn: HandIn }
  | { step: "restored"; isStored: boolean }
);

/** Takes each file that is offered, and restores it, refuses it or has a question to ask first. */
export class Restorer {
  readonly state = signal<State | undefined>(undefined);

  /** Counts what was begun, so that a slow file cannot overrule a later one. */
  #turn = 0;
  readonly #stopTaking: () => void;

  constructor(private readonly storage: BrowserStorage) {
    this.#stopTaking = fileToRestore.subscribe((offered) => {
      if (!offered) return;
      fileToRestore.value = undefined;
      void this.#open(offered);
    });
  }

  restore(file: File, handIn: HandIn, clearsFirst: boolean): void {
    const { storage } = this;
    if (clearsFirst) storage.clear();
    storage.change((book) => restore(book, handIn));
    const isStored = !storage.hasAnythingUnsaved && !storage.workbook.sketches.hasUnsavedVersions;
    this.state.value = { step: "restored", file, isStored };
  }

  dispose(): void {
    this.#turn++;
    this.#stopTaking();
  }

  async #open({ file, isFromElsewhere }: OfferedFile): Promise<void> {
    const turn = ++this.#turn;
    this.state.value = undefined;
    try {
      const handIn = await readHandInFile(file, course.id);
      if (turn !== this.#turn) return;
      if (!isFromElsewhere && isEmpty(handInOf(this.storage.workbook)))
        this.restore(file, handIn, false);
      else this.state.value = { step: "asking", file, handIn };
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      if (turn === this.#turn) this.state.value = { step: "refused", file, why: error.detail };
    }
  }
}
