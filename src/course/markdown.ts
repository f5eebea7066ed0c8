// The links with which a lesson's markdown takes in other files.
import { unescape } from "node:querystring";
import type { Token, Tokens } from "marked";
import { loadParser } from "../languages/highlight.ts";
import { LANGUAGE_IDS } from "../languages/list.ts";
import { isSketch } from "./files.ts";

// For the colours of listings.
await Promise.all(LANGUAGE_IDS.map(loadParser));

/** The file that an address names, with `%20` as a space. */
export function fileAt(address: string): string {
  return unescape(address.replace(/[?#].*/s, ""));
}

/** A link or image that is a paragraph of its own and points at a sketch or a task. */
export interface Embed {
  /** As it is written. */
  raw: string;
  isImage: boolean;
  text: string;
  title: string;
  file: string;
  query: URLSearchParams;
}

export function isEmbeddable(file: string): boolean {
  return isSketch(file) || file.endsWith("/task.md");
}

export function findEmbed(token: Token): Embed | undefined {
  if (token.type !== "paragraph" || token.tokens?.length !== 1) return undefined;
  const [{ type, raw, href = "", text, title }] = token.tokens as (Tokens.Link | Tokens.Image)[];
  const [file, query] = [fileAt(href), /\?.*/s.exec(href)?.[0]];
  if (file.includes(":") || !isEmbeddable(file)) return undefined;
  return {
    raw,
    isImage: type === "image",
    text,
    title: title ?? "",
    file,
    query: new URLSearchParams(query),
  };
}
