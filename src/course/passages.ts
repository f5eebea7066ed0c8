// Makes a page's HTML serve the readers of each language, as languages/passages.ts then picks it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Token } from "marked";
import {
  DEFAULT_LANGUAGE,
  LANGUAGE_IDS,
  languageOfFile,
  type LanguageId,
} from "../languages/list.ts";
import { markPassage, PASSAGE, PASSAGE_TAGS } from "../languages/passages.ts";
import { spellNames } from "../languages/spelling.ts";
import { isFile, isSketch, versionsOf } from "./files.ts";
import { languageOfFence, toHtml } from "../prose/markdown.ts";
import { readText } from "./package.ts";
import { faultAt, type Page, type ReadContext } from "./page.ts";

const TAG = new RegExp(`</?(?:${PASSAGE_TAGS.join("|")})>`);
const INLINE_CODE = new RegExp(
  `${PASSAGE.source}|<pre\\b.*?</pre>|(<code\\b[^>]*>)(.*?)</code>`,
  "gs",
);
const ENTITIES = { "&quot;": '"', "&#39;": "'", "&amp;&amp;": "&&" };

type Vocabulary = NonNullable<ReadContext["vocabulary"]>;

export function readVocabulary(lesson: string): Vocabulary {
  const sketches = readdirSync(lesson, { recursive: true, encoding: "utf8" })
    .map((file) => join(lesson, file))
    .filter((path) => isSketch(path) && isFile(path) && versionsOf(path).length > 1);
  const vocabulary: Vocabulary = new Map();
  for (const path of sketches) {
    const words = vocabulary.get(languageOfFile(path)) ?? new Set();
    for (const [word] of readText(path).matchAll(/\w+/g)) words.add(word);
    vocabulary.set(languageOfFile(path), words);
  }
  return vocabulary;
}

/** Of two blocks of code in a row, each in another language, a reader gets their own. */
export function pairListings(tokens: Token[]): Token[] {
  const languageOf = (token?: Token): LanguageId | undefined =>
    token?.type === "code" ? languageOfFence(token.lang) : undefined;
  const paired = [...tokens];
  for (let i = 0; i < tokens.length; i++) {
    const languages = [tokens[i], tokens[i + 1]].map(languageOf);
    if (!languages[0] || !languages[1] || languages[0] === languages[1]) continue;
    for (const [n, language] of languages.entries()) {
      const text = markPassage(language!, toHtml([tokens[i + n]]));
      paired[i + n] = { type: "html", block: true, raw: "", text };
    }
    i++;
  }
  return paired;
}

/** Checks the passages, and gives inline code that is outside them a spelling for each language. */
export function spellForEach(
  html: string,
  page: Page,
  { faults, vocabulary }: ReadContext,
): string {
  const stray = TAG.exec(
    html.replace(PASSAGE, (whole, _, inner) => (TAG.test(inner) ? whole : "")),
  );
  if (stray) {
    const cause = `a ${stray[0]} has no partner. Passages cannot nest, or hold a figure, an example or a hint's heading.`;
    faults.add(faultAt(page, stray[0], cause));
  }
  if (!vocabulary?.size) return html;

  return html.replace(INLINE_CODE, (whole, _tag, _passage, opening?: string, code = "") => {
    if (!opening) return whole;
    const spellings = LANGUAGE_IDS.map((id) => respell(code, id, vocabulary.get(id)));
    if (spellings.every((each) => each === code)) return whole;
    return LANGUAGE_IDS.map((id, i) => markPassage(id, `${opening}${spellings[i]}</code>`)).join(
      "",
    );
  });
}

/** A name that the language's own sketches use stays as it is, since a teacher may prefer it. */
function respell(escaped: string, language: LanguageId, words = new Set<string>()): string {
  if (language === DEFAULT_LANGUAGE) return escaped;
  const code = Object.entries(ENTITIES).reduce(
    (text, [from, to]) => text.replaceAll(from, to),
    escaped,
  );
  const own = code.match(/\b[a-z]\w*[A-Z]\w*/g)?.filter((name) => words.has(name)) ?? [];
  const spelt = own.reduce(
    (text, name) => text.replaceAll(spellNames(language, name), name),
    spellNames(language, code),
  );
  return spelt === code ? escaped : spelt;
}
