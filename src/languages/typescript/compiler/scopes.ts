import type * as ES from "estree";
import { walk } from "estree-walker";
import { boundNames, isFunction } from "./syntax.ts";

/** The variables that a node declares for the code inside it. */
export function declaredIn(node: ES.Node): string[] {
  if (isFunction(node)) return [...node.params.flatMap(boundNames), ...varsIn(node.body)];
  switch (node.type) {
    case "Program":
      return [...new Set([...node.body.flatMap(declaredBy), ...varsIn(node)])];
    case "BlockStatement":
    case "StaticBlock":
      return node.body.flatMap(declaredBy);
    case "SwitchStatement":
      return node.cases.flatMap((each) => each.consequent.flatMap(declaredBy));
    case "ForStatement":
      return declaredBy(node.init);
    case "ForInStatement":
    case "ForOfStatement":
      return declaredBy(node.left);
    case "CatchClause":
      return boundNames(node.param);
    default:
      return [];
  }
}

function declaredBy(node: ES.Node | null | undefined): string[] {
  switch (node?.type) {
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => boundNames(id));
    case "ClassDeclaration":
    case "FunctionDeclaration":
      return boundNames(node.id);
    default:
      return [];
  }
}

function varsIn(body: ES.Node): string[] {
  const names: string[] = [];
  walk(body, {
    enter(node) {
      if (isFunction(node) || node.type === "ClassBody") this.skip();
      if (node.type === "VariableDeclaration" && node.kind === "var") {
        names.push(...declaredBy(node));
      }
    },
  });
  return names;
}

/** The variables in reach at the end of a path from the program down, but for the globals. */
export function localsAt(path: ES.Node[]): string[] {
  return [...new Set(path.slice(1).flatMap(declaredIn))];
}
