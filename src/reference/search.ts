import { fullName, type Entry } from "./entry.ts";
import { ENTRIES } from "./groups.ts";

/** The entries that have every word of a query, in a name or in either locale. Names rank first. */
export function searchEntries(query: string): Entry[] {
  // A Chinese keyboard may type full-width letters, and a full stop for a dot.
  const plain = query.normalize("NFKC").replaceAll("。", ".").toLowerCase();
  const words = plain.split(/[\s(),;]+/).filter(Boolean);
  return ENTRIES.map((entry) => ({
    entry,
    score: words.reduce((product, word) => product * scoreOf(entry, word), 1),
  }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

function scoreOf(entry: Entry, typed: string): number {
  const word = typed.replace(/^(tt|turtle)\.(?=.)/, "");
  const names = entry.names
    .flatMap((name) => [name, fullName(entry, name)])
    .map((name) => name.toLowerCase());
  if (names.includes(word)) return 4;
  if (names.some((name) => name.startsWith(word))) return 3;
  if (names.some((name) => name.includes(word))) return 2;
  const { en, zh } = entry.description;
  const sentences = `${en} ${zh}`.toLowerCase();
  return sentences.includes(word) || sentences.includes(word.replace("color", "colour")) ? 1 : 0;
}
