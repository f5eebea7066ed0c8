import { fullName, type Entry, type Owner, type SketchOwner } from "../../../reference/entry.ts";
import { ENTRIES } from "../../../reference/groups.ts";

/** The JSDoc tag that leads from a declaration back to its entry. */
export const ENTRY_TAG = "entry";

/** Pairs are plain arrays, since that is what `[r, c]` is to TypeScript without an annotation. */
const TYPES = `
type Point = number[];
type Cell = number[];
type Color = string | number[];
type Font = string | (string | number)[];
interface Shape { addcomponent(poly: Point[], fill: Color, outline?: Color | object): void }
interface ParamOptions { min?: number; max?: number; step?: number; choices?: any[] }
`;

const GLOBAL_OWNERS: SketchOwner[] = ["turtle", "screen", "module", "global"];

const INTERFACES: Record<string, SketchOwner[]> = {
  TurtleModule: ["turtle", "screen", "module"],
  Turtle: ["turtle", "Turtle"],
  Screen: ["screen", "Screen"],
  Random: ["Random"],
  Console: ["Console"],
  Board: ["Board"],
  Maze: ["Maze"],
};

/** The text of a `.d.ts` file with every name that a sketch has beyond JavaScript's own. */
export function writeDeclarations(): string {
  const globals = declareAll(
    GLOBAL_OWNERS,
    (name, form) => `declare ${form.startsWith(":") ? "const" : "function"} ${name}${form};`,
  );
  const interfaces = Object.entries(INTERFACES).map(
    ([type, owners]) =>
      `interface ${type} {\n${declareAll(owners, (name, form) => `${name}${form};`)}\n}`,
  );
  return [TYPES, globals, ...interfaces].join("\n");
}

function declareAll(owners: Owner[], declare: (name: string, form: string) => string): string {
  return ENTRIES.filter(({ owner }) => owners.includes(owner))
    .flatMap((entry) => {
      const tag = `/** @${ENTRY_TAG} ${fullName(entry)} */`;
      return entry.names.flatMap((name) =>
        declaredForms(entry).map((form) => `${tag}\n${declare(name, form)}`),
      );
    })
    .join("\n");
}

function declaredForms({ forms, isClass }: Entry): string[] {
  return isClass ? [`: { ${forms.map((form) => `${form}; new ${form};`).join(" ")} }`] : forms;
}
