import type { Article } from "./article.ts";

/** The articles that have every word of a query, in a name or in either locale. Names rank first. */
export function searchArticles(articles: Article[], query: string): Article[] {
  // A Chinese keyboard may type full-width letters, and a full stop for a dot.
  const plain = query.normalize("NFKC").replaceAll("。", ".").toLowerCase();
  const words = plain.split(/[\s(),;]+/).filter(Boolean);
  return articles
    .map((article) => ({
      article,
      score: words.reduce((product, word) => product * scoreOf(article, word), 1),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ article }) => article);
}

function scoreOf({ names: bare, prefix, card }: Article, typed: string): number {
  const word = typed.replace(/^(tt|turtle|turtlemaze)\.(?=.)/, "");
  const names = bare.flatMap((name) => [name, prefix + name]).map(withoutStyle);
  const wanted = withoutStyle(word);
  if (names.includes(wanted)) return 4;
  if (names.some((name) => name.startsWith(wanted))) return 3;
  if (names.some((name) => name.includes(wanted))) return 2;
  const sentences = Object.values(card.description ?? {})
    .join(" ")
    .toLowerCase();
  return sentences.includes(word) || sentences.includes(word.replace("color", "colour")) ? 1 : 0;
}

/** So that `makeBoard` and `make_board` find each other. */
function withoutStyle(name: string): string {
  return name.toLowerCase().replace(/(?<=.)_/g, "");
}
