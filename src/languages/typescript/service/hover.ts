import ts from "typescript";
import type { Card } from "../../../reference/card.ts";
import type { Hover } from "../../language.ts";
import { describe } from "./describe.ts";
import { nodeAround } from "./nodes.ts";
import { analyse } from "./project.ts";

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
