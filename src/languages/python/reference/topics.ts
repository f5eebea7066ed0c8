import type { Topic } from "../../../reference/article.ts";
import type { Card } from "../../../reference/card.ts";
import { GROUPS as SHARED_GROUPS } from "../../../reference/groups.ts";
import { deriveEntry } from "./derive.ts";
import { dicts } from "./entries/dicts.ts";
import { lists } from "./entries/lists.ts";
import { loops } from "./entries/loops.ts";
import { modules } from "./entries/modules.ts";
import { numbers } from "./entries/numbers.ts";
import { text } from "./entries/text.ts";
import { turtleGroups } from "./entries/turtle.ts";
import { prefixOf, signaturesOf, type Entry, type Group, type Owner } from "./entry.ts";

const DERIVED = SHARED_GROUPS.map(({ title, entries }): Group => ({
  title,
  entries: entries.flatMap((entry) => deriveEntry(entry) ?? []),
})).filter(({ entries }) => entries.length > 0);

/** In the order of the reference page. Groups with one title are shown as one. */
const GROUPS = [...DERIVED, ...turtleGroups, loops, lists, text, dicts, numbers, modules];

export const ENTRIES: Entry[] = GROUPS.flatMap(({ entries }) => entries);

/** The owners of each module's names. */
export const MODULES = new Map<string, Owner[]>([
  ["turtle", ["turtle", "screen", "module"]],
  ["turtlemaze", ["turtlemaze"]],
  ["random", ["random"]],
  ["math", ["math"]],
  ["time", ["time"]],
  ["collections", ["collections"]],
]);

const TURTLE_IMPORT = "from turtle import *";

export const TOPICS: Topic[] = [...new Set(GROUPS.map(({ title }) => title))].map((title) => ({
  title,
  articles: GROUPS.flatMap((group) => (group.title === title ? group.entries : [])).map(
    (entry) => ({
      id: entry.id ?? prefixOf(entry) + entry.names[0],
      prefix: prefixOf(entry),
      names: entry.names,
      card: cardOf(entry),
      sketch: `${[...importsOf(entry), ""].join("\n")}\n${entry.example}\n`.trimStart(),
    }),
  ),
}));

/** A card leaves out the turtle's import, which would be on most of them. */
export function cardOf(entry: Entry, name = entry.names[0]): Card {
  const imports = importsOf(entry).filter((line) => line !== TURTLE_IMPORT);
  return {
    signatures: signaturesOf(entry, name),
    description: entry.description,
    example: [...imports, entry.example].join("\n"),
  };
}

/** The lines that an entry's example needs above it. */
function importsOf({ example }: Entry): string[] {
  const usesOf = (pattern: RegExp): Set<string> => new Set(example.match(pattern));
  const dotted = usesOf(/(?<![.\w])\w+(?=\.)/g);
  const called = [...usesOf(/(?<![.\w]|def )\w+(?=\()/g)];
  const calledFrom = (module: string): string[] =>
    called.filter((name) =>
      ENTRIES.some(
        ({ owner, names }) => names.includes(name) && MODULES.get(module)!.includes(owner),
      ),
    );
  return [
    ...[...MODULES.keys()].filter((name) => dotted.has(name)).map((name) => `import ${name}`),
    ...["collections", "turtle", "turtlemaze"].flatMap((module) => {
      const names = calledFrom(module).sort();
      if (names.length === 0) return [];
      return module === "turtle" ? TURTLE_IMPORT : `from ${module} import ${names.join(", ")}`;
    }),
  ];
}
