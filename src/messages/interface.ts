// Labels and other words of the pages. They load first, so what is said about a sketch is not here.
import { accessMessages } from "./catalogue/access.ts";
import { compareMessages } from "./catalogue/compare.ts";
import { labMessages } from "./catalogue/lab.ts";
import { mazePickerMessages } from "./catalogue/maze-picker.ts";
import { myWorkMessages } from "./catalogue/my-work.ts";
import { pagesMessages } from "./catalogue/pages.ts";
import { publishMessages } from "./catalogue/publish.ts";
import { sharingMessages } from "./catalogue/sharing.ts";
import { timelineMessages } from "./catalogue/timeline.ts";
import { viewMessages } from "./catalogue/view.ts";
import { workspaceMessages } from "./catalogue/workspace.ts";

export const interfaceMessages = {
  ...labMessages,
  ...pagesMessages,
  ...workspaceMessages,
  ...timelineMessages,
  ...compareMessages,
  ...mazePickerMessages,
  ...sharingMessages,
  ...myWorkMessages,
  ...viewMessages,
  ...accessMessages,
  ...publishMessages,
};

export type InterfaceKey = keyof typeof interfaceMessages;
