import { shorten } from "../messages/text.ts";

const MOST_CHARACTERS = 24;
const MOST_ITEMS = 4;
const MOST_DEPTH = 2;

/** A value as a short piece of code, for a message in any locale. Runs none of the sketch. */
export function describeValue(value: unknown, depth = 0): string {
  if (typeof value === "string") {
    const shown = shorten(value, MOST_CHARACTERS);
    // A backtick would end the message's code span.
    return JSON.stringify(shown).replaceAll("`", "'");
  }
  if (Array.isArray(value))
    return depth < MOST_DEPTH ? `[${describeList(value, depth + 1)}]` : "[…]";
  if (typeof value === "function") return "() => …";
  if (typeof value === "bigint") return `${String(value).slice(0, MOST_CHARACTERS)}n`;
  if (value instanceof Set) return "Set {…}";
  if (value instanceof Map) return "Map {…}";
  if (typeof value === "object" && value !== null) return "{…}";
  return String(value);
}

export function describeList(values: readonly unknown[], depth = 0): string {
  const items = Array.from(values.slice(0, MOST_ITEMS), (item) => describeValue(item, depth));
  if (values.length > MOST_ITEMS) items.push("…");
  return items.join(", ");
}
