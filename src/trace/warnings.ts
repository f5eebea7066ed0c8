import type { Fix, Warning } from "./trace.ts";

/** In the order of the source, keeping the first of those that are about the same code. */
export function oneForEachPlace(warnings: Warning[]): Warning[] {
  const byPlace = new Map<string, Warning>();
  for (const warning of warnings) {
    const key = `${warning.place.from}-${warning.place.to}`;
    if (!byPlace.has(key)) byPlace.set(key, warning);
  }
  // A mistake made twice on a line is reported once, unless each has its own fix.
  const told = new Set<string>();
  function isNew({ place, message, fix }: Warning): boolean {
    const key = JSON.stringify([place.line, message, fix]);
    if (told.has(key)) return false;
    told.add(key);
    return true;
  }
  return [...byPlace.values()].filter(isNew).sort((a, b) => a.place.from - b.place.from);
}

export function withFix(source: string, { changes }: Fix): string {
  return changes
    .toSorted((a, b) => a.from - b.from)
    .reduceRight(
      (code, { from, to, insert }) => code.slice(0, from) + insert + code.slice(to),
      source,
    );
}
