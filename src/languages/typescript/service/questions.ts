import ts from "typescript";
import type { Hint, Hover, Questions } from "../../language.ts";
import { describeSuggestion, findSuggestions } from "./completions.ts";
import { describe } from "./describe.ts";
import { nodeAround } from "./nodes.ts";
import { analyse, SKETCH_FILE } from "./project.ts";
import { findTypeWarnings } from "./type-warnings.ts";

export const QUESTIONS: Questions = {
  findSuggestions,
  describeSuggestion,
  findHover,
  findHint,
  findTypeWarnings,
};

/** About the name that the character at `position` is part of. */
export function findHover(source: string, position: number): Hover | undefined {
  const analysis = analyse(source);
  const node = nodeAround(analysis.file, position, position + 1);
  const symbol = ts.isIdentifier(node) ? analysis.checker.getSymbolAtLocation(node) : undefined;
  if (!symbol?.valueDeclaration) return undefined;
  const card = describe(analysis, symbol, node);
  const [{ parameters, type }] = card.signatures;
  const saysSomething = parameters ?? type ?? card.description;
  return saysSomething ? { from: node.getStart(), to: node.end, card } : undefined;
}

/** About the call whose brackets hold `position`. */
function findHint(source: string, position: number): Hint | undefined {
  const analysis = analyse(source);
  const { service, checker, file } = analysis;
  const help = service.getSignatureHelpItems(SKETCH_FILE, position, undefined);
  if (!help) return undefined;
  const { start } = help.applicableSpan;
  const call = ts.findAncestor(
    nodeAround(file, start - 1, start),
    (node): node is ts.CallExpression | ts.NewExpression =>
      ts.isCallOrNewExpression(node) && node.arguments?.pos === start,
  );
  const symbol = call && checker.getSymbolAtLocation(call.expression);
  if (!symbol) return undefined;
  const card = describe(analysis, symbol, call.expression);
  return { from: call.getStart(), card, argument: help.argumentIndex };
}
