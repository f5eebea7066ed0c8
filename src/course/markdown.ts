import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { Marked, type Token, type Tokens } from "marked";
import { highlighter } from "./highlighter.ts";

const typescript = parser.configure({ dialect: "ts" });

const marked = new Marked({
  renderer: {
    code(token) {
      if (token.lang !== "ts") return false;
      let html = "";
      const write = (text: string, classes: string): void => {
        const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
        html += classes ? `<span class="${classes}">${escaped}</span>` : escaped;
      };
      highlightCode(
        token.text,
        typescript.parse(token.text),
        highlighter,
        write,
        () => (html += "\n"),
      );
      return `<pre tabindex="0"><code>${html}</code></pre>\n`;
    },
  },
});

export function toHtml(tokens: Token[]): string {
  return marked.parser(tokens);
}

export function inlineHtml(markdown: string): string {
  return marked.parseInline(markdown, { async: false });
}

/** A page's `# Title` and what follows it. */
export function splitTitle(markdown: string): { title?: string; body: Token[] } {
  const [first, ...body] = marked.lexer(markdown).filter(({ type }) => type !== "space");
  return { title: first?.type === "heading" && first.depth === 1 ? first.text : undefined, body };
}

/** A link or image that is a paragraph of its own and points at a sketch or a task. */
export interface Embed {
  isImage: boolean;
  text: string;
  title: string;
  file: string;
  query: URLSearchParams;
}

export function findEmbed(token: Token): Embed | undefined {
  if (token.type !== "paragraph" || token.tokens?.length !== 1) return undefined;
  const [{ type, href, text, title }] = token.tokens as (Tokens.Link | Tokens.Image)[];
  const [file, query] = (href ?? "").split("?");
  if (!/^[^:]*(\.ts|\/task\.md)$/.test(file)) return undefined;
  return {
    isImage: type === "image",
    text,
    title: title ?? "",
    file,
    query: new URLSearchParams(query),
  };
}
