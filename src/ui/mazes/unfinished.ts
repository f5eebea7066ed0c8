// What the student was making in the dialog. It outlives the dialog, which one key can close.
import { signal } from "@preact/signals";
import type { SquareMaze } from "../../maze/squares.ts";
import { MazeEditor } from "./maze-editor.ts";

export const TABS = ["gallery", "paste", "draw"] as const;

export const openTab = signal<(typeof TABS)[number]>("gallery");
export const pasted = { name: signal(""), text: signal("") };
export const drawn = { name: signal(""), editor: new MazeEditor() };

/** The pasted text as it was when it last became one of the student's mazes. */
let keptText = "";

/** Notes that a text or a drawing is among the student's mazes now. */
export function markAsKept(source: string | SquareMaze): void {
  if (typeof source !== "string") drawn.editor.markAsSaved(source);
  else if (source === pasted.text.value) keptText = source;
}

function wouldLoseWork(): boolean {
  const text = pasted.text.value;
  return drawn.editor.isUnsaved || (text.trim() !== "" && text !== keptText);
}

addEventListener("beforeunload", (event) => wouldLoseWork() && event.preventDefault());

/** The next student must not find it, and it must not hold up the reload that follows a clearing. */
export function forgetUnfinished(): void {
  pasted.name.value = pasted.text.value = drawn.name.value = keptText = "";
  drawn.editor = new MazeEditor();
}
