import { Marked, Parser, Renderer, type Token } from "marked";
import cjkFriendly from "marked-cjk-friendly";
import { highlight } from "../languages/highlight.ts";
import { findLanguage, LANGUAGE_IDS, type LanguageId } from "../languages/list.ts";
import { PROSE_SYNTAX, ProseLexer } from "./syntax.ts";

/** In characters. Longer code may not fit on one line of a phone. */
const LONGEST_UNBROKEN_CODE = 26;

/** Code is coloured only in the languages whose parsers have been loaded. */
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
