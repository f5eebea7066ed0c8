import { dirname } from "node:path";
import { inputsOf } from "./inputs.ts";
import type { Embed } from "./markdown.ts";
import { faultAt, pathOf, type Page, type Reader, type Use } from "./page.ts";

/** Follows a link, and tells the reader. */
export function use(
  page: Page,
  link: Embed,
  reader: Reader,
  role: Use["role"],
  move?: number,
): Use {
  const path = pathOf(page, link);
  const found: Use = {
    role,
    move,
    path: role === "exercise" ? dirname(path) : path,
    inputs: inputsOf(page, link),
    locale: reader.locale,
    blame: (cause) => faultAt(page, link.raw, cause),
  };
  reader.onUse?.(found);
  return found;
}
