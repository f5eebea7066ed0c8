import { distance } from "fastest-levenshtein";

const LONGEST_NAME = 40;

/** The names that a misspelt one is nearest to, if any is near enough to be what was meant. */
export function nearestNames(typed: string, names: Iterable<string>): string[] {
  if (typed.length > LONGEST_NAME) return [];
  // Any two very short names are near each other, and so are any two Chinese words.
  const allowed = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  const near = [...new Set(names)]
    .filter((name) => name !== typed && Math.abs(name.length - typed.length) <= 2)
    .map((name) => ({ name, slips: slipsBetween(typed, name) }))
    .filter(({ name, slips }) => slips <= (name.length < 3 ? 0 : allowed));
  const fewest = Math.min(...near.map(({ slips }) => slips));
  return near.filter(({ slips }) => slips === fewest).map(({ name }) => name);
}

/** Capitals and underscores are free, and two letters the wrong way round are one slip. */
function slipsBetween(typed: string, name: string): number {
  const [a, b] = [typed, name].map((word) => word.toLowerCase().replaceAll("_", ""));
  const slips = distance(a, b);
  return slips === 2 && String([...a].sort()) === String([...b].sort()) ? 1 : slips;
}
