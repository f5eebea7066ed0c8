import { unescape } from "node:querystring";
import { Marked, Parser, Renderer, type Token, type Tokens } from "marked";
import { highlight, loadParser } from "../languages/highlight.ts";
import { findLanguage, LANGUAGE_IDS, type LanguageId } from "../languages/list.ts";
import { isSketch } from "./files.ts";
import { PROSE_SYNTAX, ProseLexer } from "./prose-syntax.ts";
import cjkFriendly from "marked-cjk-friendly";

/** In characters. Longer code may not fit on one line of a phone. */
const LONGEST_UNBROKEN_CODE = 26;

await Promise.all(LANGUAGE_IDS.map(loadParser));

const marked = new Marked(cjkFriendly(), PROSE_SYNTAX, {
  renderer: {
    codespan(token) {
      if (token.text.length > LONGEST_UNBROKEN_CODE) return false;
      return Renderer.prototype.codespan(token).replace("<code", '<code class="unbroken"');
    },
    code(token) {
      const language = languageOfFence(token.lang);
      if (!language) return false;
      const pieces = highlight(language, token.text).map(([text, classes]) => {
        const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
        return classes ? `<span class="${classes}">${escaped}</span>` : escaped;
      });
      return `<pre tabindex="0"><code>${pieces.join("")}</code></pre>\n`;
    },
  },
});

export function languageOfFence(label = ""): LanguageId | undefined {
  const lower = label.toLowerCase();
  return findLanguage(lower) ?? LANGUAGE_IDS.find((id) => id === lower);
}

export function toHtml(tokens: Token[]): string {
  return marked.parser(tokens);
}

export function inlineHtml(markdown: string): string {
  const tokens = new ProseLexer(markdown, marked.defaults).inlineTokens(markdown);
  return Parser.parseInline(tokens, marked.defaults);
}

export function lex(markdown: string): Token[] {
  const tokens = new ProseLexer(markdown, marked.defaults).lex(markdown);
  return tokens.filter(({ type }) => type !== "space");
}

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
