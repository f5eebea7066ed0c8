import type { Topic } from "../../reference/article.ts";
import { cardOf, exampleCodeOf } from "../../reference/card.ts";
import { fullName } from "../../reference/entry.ts";
import { GROUPS } from "../../reference/groups.ts";

export const TOPICS: Topic[] = GROUPS.map(({ title, entries }) => ({
  title,
  articles: entries.map((entry) => ({
    id: fullName(entry),
    prefix: fullName(entry, ""),
    names: entry.names,
    card: cardOf(entry),
    sketch: exampleCodeOf(entry),
  })),
}));
