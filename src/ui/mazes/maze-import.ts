import { batch, signal } from "@preact/signals";
import { UnclearEnds } from "../../maze/file/ends.ts";
import { checkFileSize } from "../../maze/file/lines.ts";
import { readMazeFile } from "../../maze/file/read.ts";
import type { Roads } from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { StudentError, type Message } from "../../messages/message.ts";
import { LatestTask } from "../common/latest-task.ts";
import type { WorkStorage } from "../common/storage.ts";
import { keepMaze } from "../session/maze-choices.ts";
import { forgetUnfinished, markAsKept, openTab } from "./unfinished.ts";

/** Makes a file, text or drawing the chosen maze, or says why it cannot, or asks for its ends. */
export class MazeImport {
  readonly isOpen = signal(false);
  /** Why the last file or text was not read. Only a file has a name. */
  readonly refusal = signal<{ fileName?: string; why: Message } | undefined>(undefined);
  /** A maze that waits for the student to show its ends. */
  readonly question = signal<{ name: string; roads: Roads; text: string } | undefined>(undefined);

  /** A slow file must not overrule a later choice. */
  readonly #reading = new LatestTask();

  constructor(
    private readonly storage: WorkStorage,
    private readonly onChoose: (choice: string) => void,
  ) {
    storage.workbook.onForget(forgetUnfinished);
  }

  readFile(file: File): Promise<void> {
    const reading = this.#reading.start(async (signal) => {
      checkFileSize(file.size);
      const text = await decode(file).catch(() => {
        throw new StudentError("maze.unreadable");
      });
      if (!signal.aborted) this.readText(file.name, text, file.name);
    });
    return reading.catch((error) => this.#refuse(error, file.name));
  }

  readText(name: string, text: string, fileName?: string): void {
    try {
      this.keep(name, readMazeFile(text), text);
    } catch (error) {
      if (!(error instanceof UnclearEnds)) return this.#refuse(error, fileName);
      this.#reset(true);
      this.question.value = { name, roads: error.roads, text };
    }
  }

  /** `text` is what the maze was read from, unless it was drawn. */
  keep(name: string, maze: SquareMaze, text?: string): void {
    markAsKept(text ?? maze);
    batch(() => this.choose(keepMaze(this.storage, name, maze)));
  }

  choose(choice: string): void {
    this.#reset(false);
    openTab.value = "gallery";
    this.onChoose(choice);
  }

  /** Drops the refusal or the question, and leaves the dialog open. */
  startOver(): void {
    this.#reset(true);
  }

  /** A question stays, in case the dialog was closed by accident. */
  close(): void {
    this.isOpen.value = false;
    this.refusal.value = undefined;
  }

  dispose(): void {
    this.#reading.cancel();
  }

  #refuse(error: unknown, fileName?: string): void {
    if (!(error instanceof StudentError)) throw error;
    this.#reset(true);
    this.refusal.value = { fileName, why: error.detail };
  }

  #reset(isOpen: boolean): void {
    this.#reading.cancel();
    this.isOpen.value = isOpen;
    this.refusal.value = this.question.value = undefined;
  }
}

/** Notepad and PowerShell can save UTF-16, which `file.text()` would read as UTF-8. */
async function decode(file: File): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-browser.js");
  return legacyHookDecode(await file.arrayBuffer());
}
