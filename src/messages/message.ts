import { checkMessages } from "./catalogue/checks.ts";
import { pagesMessages } from "./catalogue/pages.ts";
import { workspaceMessages } from "./catalogue/workspace.ts";
import { timelineMessages } from "./catalogue/timeline.ts";
import { compareMessages } from "./catalogue/compare.ts";
import { generatingMessages } from "./catalogue/generating.ts";
import { helpMessages } from "./catalogue/help.ts";
import { labMessages } from "./catalogue/lab.ts";
import { mazeMessages } from "./catalogue/maze.ts";
import { mazePickerMessages } from "./catalogue/maze-picker.ts";
import { runMessages } from "./catalogue/run.ts";
import { trapMessages } from "./catalogue/traps.ts";
import { turtleMessages } from "./catalogue/turtle.ts";
import { sharingMessages } from "./catalogue/sharing.ts";
import { myWorkMessages } from "./catalogue/my-work.ts";
import { classMessages } from "./catalogue/class.ts";
import { viewMessages } from "./catalogue/view.ts";
import { accessMessages } from "./catalogue/access.ts";
import { publishMessages } from "./catalogue/publish.ts";
import type { Language, Text } from "./text.ts";

export const catalogue = {
  ...turtleMessages,
  ...labMessages,
  ...helpMessages,
  ...mazeMessages,
  ...runMessages,
  ...trapMessages,
  ...checkMessages,
  ...generatingMessages,
  ...pagesMessages,
  ...workspaceMessages,
  ...timelineMessages,
  ...compareMessages,
  ...mazePickerMessages,
  ...sharingMessages,
  ...myWorkMessages,
  ...classMessages,
  ...viewMessages,
  ...accessMessages,
  ...publishMessages,
};

export type MessageKey = keyof typeof catalogue;
export type Values = Record<string, string | number>;

/** Something to tell the student, in no language yet. */
export interface Message {
  key: MessageKey;
  values: Values;
}

export function message(key: MessageKey, values: Values = {}): Message {
  return { key, values };
}

export function translate(words: Message | Text, language: Language): string {
  if (!("key" in words)) return words[language] ?? words.en;
  return catalogue[words.key][language].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = words.values[name];
    return typeof value === "number" && value >= 10_000 ? value.toLocaleString("en") : `${value}`;
  });
}

/** A fault in what the student wrote or supplied, as opposed to a fault of ours. */
export class StudentError extends Error {
  readonly detail: Message;

  constructor(key: MessageKey, values: Values = {}) {
    super(translate({ key, values }, "en"));
    this.detail = { key, values };
  }
}
