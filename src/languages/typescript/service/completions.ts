import ts from "typescript";
import type { Card } from "../../../reference/card.ts";
import type { Origin, Suggestion } from "../../language.ts";
import { KEPT_GLOBALS } from "../../../engine/realm.ts";
import { describe, findEntry } from "./describe.ts";
import { isBeingDeclared, nodeAround } from "./nodes.ts";
import { analyse, isInSketch, SKETCH_FILE, type Analysis } from "./project.ts";

/** Those that a sketch has use for. TypeScript would add `async`, `import`, `namespace` and more. */
const KEYWORDS = `break case catch class const continue default delete do else extends false finally
  for function if in instanceof let new null of return super switch this throw true try typeof
  undefined var while yield`.split(/\s+/);

/** All that can stand at `position`, whatever letters are there already. */
export function findSuggestions(source: string, position: number): Suggestion[] {
  const analysis = analyse(source);
  if (isBeingDeclared(nodeAround(analysis.file, position - 1, position))) return [];
  const { symbols, isMember } = symbolsAt(analysis, position);
  const names = symbols.flatMap((symbol): Suggestion[] => {
    const origin = originOf(symbol);
    const exists = origin !== "standard" || isMember || KEPT_GLOBALS.has(symbol.name);
    return exists ? [{ name: symbol.name, origin }] : [];
  });
  if (isMember || names.length === 0) return names;
  return [...names, ...KEYWORDS.map((name): Suggestion => ({ name, origin: "keyword" }))];
}

export function describeSuggestion(
  source: string,
  position: number,
  name: string,
): Card | undefined {
  const analysis = analyse(source);
  const symbol = symbolsAt(analysis, position).symbols.find((each) => each.name === name);
  return symbol && describe(analysis, symbol, analysis.file);
}

function symbolsAt(
  { service }: Analysis,
  position: number,
): { symbols: ts.Symbol[]; isMember: boolean } {
  const found = service.getCompletionsAtPosition(SKETCH_FILE, position, { includeSymbol: true });
  const symbols = (found?.entries ?? []).flatMap(({ symbol, name, kindModifiers }) => {
    const isUsable = symbol?.valueDeclaration && symbol.name === name;
    return isUsable && !kindModifiers?.includes("deprecated") ? [symbol] : [];
  });
  return { symbols, isMember: found?.isMemberCompletion ?? false };
}

function originOf(symbol: ts.Symbol): Origin {
  if (isInSketch(symbol.valueDeclaration!)) return "own";
  const entry = findEntry(symbol);
  if (!entry) return "standard";
  return entry.names[0] === symbol.name ? "reference" : "alias";
}
