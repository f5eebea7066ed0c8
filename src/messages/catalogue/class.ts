import type { Catalogue } from "../text.ts";

export const classMessages = {
  "ui.classOverview": { en: "Class overview", zh: "班级概览" },
} satisfies Catalogue;
