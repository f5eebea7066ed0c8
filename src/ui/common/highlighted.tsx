import type { ComponentChild } from "preact";
import { highlight } from "../../languages/highlight.ts";
import type { LanguageId } from "../../languages/list.ts";

/** Code in the editor's colours. */
export function highlighted(code: string, language: LanguageId): ComponentChild[] {
  return highlight(language, code).map(([text, classes]) =>
    classes ? <span class={classes}>{text}</span> : text,
  );
}
