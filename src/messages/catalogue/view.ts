import type { Catalogue } from "../text.ts";

export const viewMessages = {
  "view.menu": { en: "View", zh: "显示" },
  "view.colors": { en: "Colours", zh: "配色" },
  "view.system": { en: "Same as this device", zh: "跟随系统" },
  "view.light": { en: "Light", zh: "浅色" },
  "view.dark": { en: "Dark", zh: "深色" },
  "view.largeType": { en: "Large type, for a projector", zh: "大字（适合投影）" },
  "view.print": { en: "Print this lesson", zh: "打印这一课" },
  "view.skip": { en: "Skip to the content", zh: "跳到正文" },
  "view.panes": { en: "Parts of this page", zh: "本页的各个部分" },
  "view.text": { en: "Text", zh: "讲解" },
  "view.code": { en: "Code", zh: "代码" },
  "view.picture": { en: "Picture", zh: "画面" },
  "view.codeAndPicture": { en: "Code and picture", zh: "代码和画面" },
  "view.toCode": { en: "Write the code", zh: "去写代码" },
  "view.starter": { en: "Start from this code", zh: "从这段代码开始" },
  "view.onScreen": { en: " (on the screen)", zh: "（请在屏幕上看）" },
  "view.skipToCode": { en: "Skip to the code", zh: "跳到代码" },
} satisfies Catalogue;
