import type { Catalogue } from "../text.ts";

export const myWorkMessages = {
  "ui.myWork": { en: "My work", zh: "我的作业" },
} satisfies Catalogue;
