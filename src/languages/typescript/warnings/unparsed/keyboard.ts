// Characters that a Chinese keyboard or a word processor puts in place of those that code needs.
import { message, type Message } from "../../../../messages/message.ts";
import type { Change, SyntaxMistake } from "../finding.ts";
import { codeOnly, findTextsAndComments, type TextOrComment } from "./scan.ts";

const PLAIN: Record<string, string> = {
  ...{ "【": "[", "】": "]", "〔": "[", "〕": "]", "「": "{", "」": "}", "『": "{", "』": "}" },
  ...{ "《": "<", "》": ">", "〈": "<", "〉": ">", "。": ".", "、": ",", "￥": "$", "…": "..." },
  ...{ "“": '"', "”": '"', "‘": "'", "’": "'", "×": "*", "÷": "/" },
  ...{ "≤": "<=", "≥": ">=", "≠": "!==" },
};
const DASH = /[\u2010-\u2015\u2212]/;
/** U+FEFF counts as a space, and does no harm. */
const INVISIBLE = /(?!\ufeff)\p{Cf}/u;
const FOREIGN = new RegExp(
  `——|[\uff01-\uff5e${Object.keys(PLAIN).join("")}]|${DASH.source}|${INVISIBLE.source}`,
  "gu",
);

/** Names the first such character from an offset on, with a fix for all those in the sketch. */
export function findWrongCharacters(source: string, start?: number): SyntaxMistake | undefined {
  const pieces = findTextsAndComments(source);
  const changes = [
    ...mendCode(codeOnly(source, pieces)),
    ...pieces.flatMap((piece) => mendEnds(source, piece)),
  ].sort((a, b) => a.from - b.from);
  // A full-width letter may be part of a name, and then is not what stopped the parser.
  const first = changes.find(({ from }) =>
    start === undefined ? !/\p{L}/u.test(source[from]) : from >= start,
  );
  if (!first) return undefined;
  return {
    range: [first.from, first.to],
    message: describe(String.fromCodePoint(source.codePointAt(first.from)!), first.insert),
    fix: { label: message("fix.keyboard"), changes },
  };
}

function describe(found: string, plain: string): Message {
  if (INVISIBLE.test(found)) {
    const number = found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    return message("syntax.invisible", { number });
  }
  if (DASH.test(found)) return message("syntax.dash", { found, plain });
  if (/[“”‘’]/.test(found)) return message("syntax.curlyQuote", { found, plain });
  if (/[\p{L}\p{N}]/u.test(found)) return message("syntax.wideLetter", { found, plain });
  return message("syntax.punctuation", { found, plain: plain.replace("`", "'") });
}

function mendCode(code: string): Change[] {
  return [...code.matchAll(FOREIGN)].map(({ 0: found, index: from }) => {
    const to = from + found.length;
    return { from, to, insert: plainFor(found, code[from - 1] ?? "", code.slice(to, to + 80)) };
  });
}

function plainFor(found: string, before: string, after: string): string {
  // These two are what the underscore key types, and what ends a sentence.
  if (found === "——") return /[a-z]{2}/i.test(before + after[0]) ? "_" : "-";
  if (found === "。" && /^ *(\r?\n|$)/.test(after)) return ";";
  if (INVISIBLE.test(found)) return "";
  return DASH.test(found) ? "-" : (PLAIN[found] ?? found.normalize("NFKC"));
}

/** Mends the marks that open and close a string or a comment, and keeps what it says. */
function mendEnds(source: string, { kind, from, to }: TextOrComment): Change[] {
  const text = source.slice(from, to);
  if (kind === "comment") {
    const isMistyped = /^(?!\/\/)[/／、]{2}/.test(text);
    if (isMistyped) return [{ from, to: from + 2, insert: "//" }];
    return text[0] === "＃" ? [{ from, to: from + 1, insert: "//" }] : [];
  }
  if (!/^[“”＂‘’＇]|^["'].*[“”＂‘’＇]$/.test(text)) return [];
  const quote = /[‘’＇']/.test(text[0]) ? "'" : '"';
  return text.split("").flatMap((character, i) => {
    const isEnd = i === 0 || i === text.length - 1;
    if (isEnd === (character === quote)) return [];
    return [{ from: from + i, to: from + i + 1, insert: isEnd ? quote : `\\${quote}` }];
  });
}
