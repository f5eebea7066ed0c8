import ts from "typescript";
import type { Card } from "../../../reference/card.ts";
import type { Hint } from "../../language.ts";
import { describe } from "./describe.ts";
import { nodeAround } from "./nodes.ts";
import { analyse, SKETCH_FILE } from "./project.ts";

/** About the call whose brackets hold `position`. */
export function findHint(source: string, position: number): Hint | undefined {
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
