import type * as ES from "estree";
import { walk } from "estree-walker";
import { isFunction, withPositionOf } from "./syntax.ts";

/**
 * Leaves later passes fewer shapes to handle: every body becomes a block, and function
 * declarations become variables at the top of theirs, so that a wrapper can take their place.
 */
export function normalise(program: ES.Program): void {
  walk(program, {
    enter(node, parent) {
      switch (node.type) {
        case "ArrowFunctionExpression":
          if (node.body.type === "BlockStatement") break;
          node.body = block(
            withPositionOf(node.body, { type: "ReturnStatement", argument: node.body }),
          );
          break;
        case "IfStatement":
          node.consequent = block(node.consequent);
          node.alternate &&= block(node.alternate);
          break;
        case "WhileStatement":
        case "DoWhileStatement":
        case "ForStatement":
        case "ForInStatement":
        case "ForOfStatement":
          node.body = block(node.body);
          break;
        case "Program":
        case "StaticBlock":
          hoistFunctions(node as ES.StaticBlock, "var");
          break;
        case "BlockStatement":
          hoistFunctions(node, parent && isFunction(parent) ? "var" : "let");
      }
    },
  });
}

function block(body: ES.Statement): ES.BlockStatement {
  return body.type === "BlockStatement" ? body : { type: "BlockStatement", body: [body] };
}

/** The declarations get no source position, which is what keeps them from being steps. */
function hoistFunctions(scope: { body: ES.Statement[] }, kind: "var" | "let"): void {
  const hoisted = scope.body
    .filter((node) => node.type === "FunctionDeclaration")
    .map((node): ES.Statement => {
      const init: ES.Expression = { ...node, type: "FunctionExpression", id: null };
      const declarations = [{ type: "VariableDeclarator" as const, id: node.id, init }];
      return { type: "VariableDeclaration", kind, declarations };
    });
  scope.body = [...hoisted, ...scope.body.filter((node) => node.type !== "FunctionDeclaration")];
}
