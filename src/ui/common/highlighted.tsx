import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import type { ComponentChild } from "preact";
import { highlighter } from "../../languages/highlighter.ts";

/** Code in the editor's colours. */
export function highlighted(code: string): ComponentChild[] {
  const parts: ComponentChild[] = [];
  const write = (text: string, classes: string): number =>
    parts.push(<span class={classes}>{text}</span>);
  highlightCode(code, parser.parse(code), highlighter, write, () => parts.push("\n"));
  return parts;
}
