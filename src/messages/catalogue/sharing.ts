import type { Catalogue } from "../text.ts";

export const sharingMessages = {
  "ui.sharedSketch": { en: "Shared sketch", zh: "分享的程序" },
} satisfies Catalogue;
