// Where a lesson's markdown departs from GitHub's, so that formulas and Chinese come out as typed.

import {
  Lexer,
  Tokenizer,
  walkTokens,
  type MarkedExtension,
  type MarkedOptions,
  type Token,
  type TokensList,
} from "marked";

/** A tokenizer returns `false` to leave the choice to marked, and nothing for plain text. */
export const PROSE_SYNTAX: MarkedExtension = {
  tokenizer: {
    // One tilde is a range, as in 0~9.
    del: (source) => (source.startsWith("~~") ? false : undefined),
    // A star between two operands multiplies, as in r*cols.
    emStrong: (source, _masked, before = "") =>
      /^[a-z\d)\]]\*[a-z\d(]/i.test(before + source.slice(0, 2)) ? undefined : false,
    // Chinese has no space to end an address, only its own punctuation.
    url(source) {
      return Tokenizer.prototype.url.call(this, source.split(/[，。、；：！？（）“”]/, 1)[0]);
    },
  },
};

const CODE_SPAN = /(?<ticks>`+).+?(?<!`)\k<ticks>(?!`)/;
const ESCAPE = /\\./;
const ADDRESS = /\]\([^\s)]*|<[a-z][\w+.-]+:[^\s<>]*>|<[\w.+-]+@[\w.-]+>/;
const COMMENT_OR_SCRIPT = /<!--.*?-->|<(?<element>script|style)\b.*?<\/\k<element>>/;
const LESS_THAN = /<(?![\s/!?])/;

// All but the last alternative are there to be skipped.
const IN_HTML = anyOf(COMMENT_OR_SCRIPT, LESS_THAN);
const IN_MARKDOWN = anyOf(CODE_SPAN, ESCAPE, ADDRESS, COMMENT_OR_SCRIPT, LESS_THAN);

const ATTRIBUTE = /(?:\s+|(?<=["']))[\w:.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>]+))?/;
const TAG = new RegExp(`^<([a-z][\\w-]*)((?:${ATTRIBUTE.source})*\\s*/?)>`);
const NEEDS_NO_CLOSING = /^(br|hr|wbr|img|input|source|track|col|p|li|d[dt]|t[rdh]|tbody|option)$/;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gis");
}

/** Reads a `<` as a less-than sign wherever it does not begin real HTML. */
export class ProseLexer extends Lexer {
  readonly #page: string;

  constructor(page: string, options: MarkedOptions) {
    super(options);
    this.#page = page.toLowerCase();
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    return super.inlineTokens(this.#escape(source, IN_MARKDOWN), tokens);
  }

  override lex(source: string): TokensList {
    const tokens = super.lex(source);
    walkTokens(tokens, (token) => {
      if (token.type === "html" && token.block) token.text = this.#escape(token.text, IN_HTML);
    });
    return tokens;
  }

  #escape(text: string, pieces: RegExp): string {
    return text.replace(pieces, (piece, ...details) => {
      // It follows the groups, whose number differs between the patterns.
      const offset = details.find((detail) => typeof detail === "number")!;
      return piece === "<" && !this.#isTagAt(text, offset) ? "&lt;" : piece;
    });
  }

  #isTagAt(text: string, offset: number): boolean {
    const [, name, attributes] = TAG.exec(text.slice(offset).toLowerCase()) ?? [];
    if (!name) return false;
    // As in a<b and c>0, though the page may well have a </b>.
    const followsOperand = /[\w)\]]/.test(text.charAt(offset - 1));
    if (followsOperand && /^\s+\w+(\s+\w|\s*$)/.test(attributes)) return false;
    const isClosed = new RegExp(`</${name}\\s*>`).test(this.#page);
    return isClosed || NEEDS_NO_CLOSING.test(name) || /[=/]/.test(attributes);
  }
}
