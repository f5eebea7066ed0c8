import { signal } from "@preact/signals";
import { course } from "virtual:course";
import { StudentError, type Message } from "../../messages/message.ts";
import { isEmpty, readHandInFile, type HandIn } from "../../workbook/hand-in.ts";
import { handInOf, restore } from "../../workbook/restoring.ts";
import { changeWork, clearWork, hasAnythingUnsaved, workbook } from "../common/work.ts";
import { fileToRestore } from "./work-file.ts";

type State = { file: string } & (
  | { step: "refused"; why: Message }
  | { step: "asking"; handIn: HandIn }
  | { step: "restored"; isStored: boolean }
);

/** Takes each file that is offered, and restores it, refuses it or has a question to ask first. */
export class Restorer {
  readonly state = signal<State | undefined>(undefined);

  /** Counts what was begun, so that a slow file cannot overrule a later one. */
  #turn = 0;
  readonly #stopTaking = fileToRestore.subscribe((file) => {
    if (!file) return;
    fileToRestore.value = undefined;
    void this.#open(file);
  });

  restore(file: string, handIn: HandIn, clearsFirst: boolean): void {
    if (clearsFirst) clearWork();
    changeWork((book) => restore(book, handIn));
    this.state.value = { step: "restored", file, isStored: !hasAnythingUnsaved() };
  }

  dispose(): void {
    this.#turn++;
    this.#stopTaking();
  }

  async #open(file: File): Promise<void> {
    const turn = ++this.#turn;
    this.state.value = undefined;
    try {
      const handIn = await readHandInFile(file, course.id);
      if (turn !== this.#turn) return;
      if (isEmpty(handInOf(workbook))) this.restore(file.name, handIn, false);
      else this.state.value = { step: "asking", file: file.name, handIn };
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      if (turn === this.#turn)
        this.state.value = { step: "refused", file: file.name, why: error.detail };
    }
  }
}
