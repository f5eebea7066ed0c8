// What the student was making in the dialog. It outlives the dialog, which one key can close.
import { signal } from "@preact/signals";
import { Drawing } from "./drawing.ts";

export const TABS = ["gallery", "paste", "draw"] as const;

export const openTab = signal<(typeof TABS)[number]>("gallery");
export const pasted = { name: signal(""), text: signal("") };
export const drawn = { name: signal(""), drawing: new Drawing() };
