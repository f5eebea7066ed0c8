import type { Catalogue } from "../text.ts";

export const publishMessages = {
  "ui.offline.loading": {
    en: "Saving the course on this computer, for when there is no network…",
    zh: "正在把课程保存到这台电脑上，以便断网时使用……",
  },
  "ui.offline.ready": {
    en: "The course is saved on this computer, and opens with no network.",
    zh: "课程已保存在这台电脑上，断网也能打开。",
  },
  "ui.offline.unavailable": {
    en: "The course could not be saved on this computer, so it needs the network.",
    zh: "课程没能保存到这台电脑上，需要联网才能打开。",
  },
  "ui.licences": { en: "Licences of the libraries", zh: "所用程序库的许可证" },
} satisfies Catalogue;
