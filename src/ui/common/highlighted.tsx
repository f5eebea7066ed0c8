import type { ComponentChild } from "preact";
import { highlight } from "../../languages/highlight.ts";
import { DEFAULT_LANGUAGE } from "../../languages/list.ts";

/** Code in the editor's colours. */
export function highlighted(code: string, language = DEFAULT_LANGUAGE): ComponentChild[] {
  return highlight(language, code).map(([text, classes]) =>
    classes ? <span class={classes}>{text}</span> : text,
  );
}
