import type { MessageKey } from "../messages/message.ts";
import type { Card } from "./card.ts";

/** An entry as the reference page shows it in one language. */
export interface Article {
  /** Its address on the page, which is the same in every language that has the entry. */
  id: string;
  /** What is written before each name, such as `random.`. */
  prefix: string;
  /** The usual name, then its aliases. */
  names: string[];
  card: Card;
  /** The example, as a whole sketch. */
  sketch: string;
}

export interface Topic {
  title: MessageKey;
  articles: Article[];
}
