import type * as ES from "estree";
import type { Survey } from "./survey.ts";
import { canJoinText, keyName, withPositionOf } from "./syntax.ts";
import { expression } from "./template.ts";

const GROWING_OPERATORS = new Set(["+", "*", "**", "<<", "+=", "*=", "**=", "<<="]);

/**
 * Shows the runtime the values whose size decides what a piece of syntax costs. Arithmetic is
 * watched only in a sketch that has big integers.
 */
export function meterAllocation(node: ES.Node, usesBigInt: boolean): ES.Node {
  const grown = (): ES.Node => withPositionOf(node, expression`$chargeForGrowth(${node})`);
  const made = (): ES.Node => withPositionOf(node, expression`($chargeForNew(${node}))`);
  switch (node.type) {
    case "NewExpression":
      return made();
    case "CallExpression": {
      const isArray = node.callee.type === "Identifier" && node.callee.name === "Array";
      return isArray && !node.optional ? made() : node;
    }
    case "SpreadElement":
      node.argument = copied(node.argument);
      return node;
    case "VariableDeclarator":
      if (node.init && hasRest(node.id)) node.init = copied(node.init);
      return node;
    case "BinaryExpression":
      return usesBigInt && GROWING_OPERATORS.has(node.operator) ? grown() : node;
    case "AssignmentExpression": {
      const { left, operator, right } = node;
      if (hasRest(left)) node.right = copied(right);
      const isKeyed = left.type === "MemberExpression" && keyName(left) === undefined;
      if (isKeyed && left.object.type !== "Super")
        left.object = withPositionOf(left.object, expression`$chargeForStore((${left.object}))`);
      const isGrowing = usesBigInt ? GROWING_OPERATORS.has(operator) : operator === "+=";
      return isGrowing || canJoinText(right) ? grown() : node;
    }
    default:
      return node;
  }
}

/** Looking into a text copies it if it has grown, so a variable that grows is shown to the runtime. */
export function meterTextRead(
  node: ES.Identifier,
  parent: ES.Node,
  { grownNames }: Survey,
): ES.Node {
  if (parent.type !== "MemberExpression" || parent.object !== node) return node;
  const id = grownNames.get(node.name);
  if (id === undefined || (!parent.computed && keyName(parent) === "length")) return node;
  return withPositionOf(node, expression`($chargeForFlattening(${id}, ${node}))`);
}

/** Code that charges for the lists which parameters such as `[first, ...others]` have copied. */
export function meterParameters(params: ES.Pattern[]): ES.Expression[] {
  return params.flatMap((param) => {
    const pattern = param.type === "AssignmentPattern" ? param.left : param;
    const last = pattern.type === "ArrayPattern" ? pattern.elements.at(-1) : undefined;
    const isNamedRest = last?.type === "RestElement" && last.argument.type === "Identifier";
    return isNamedRest ? [expression`$chargeForCopy(${last.argument})`] : [];
  });
}

function copied(source: ES.Expression): ES.Expression {
  return withPositionOf(source, expression`$chargeForCopy(${source})`);
}

function hasRest(pattern: ES.Pattern): boolean {
  if (pattern.type === "ArrayPattern") return pattern.elements.at(-1)?.type === "RestElement";
  return pattern.type === "ObjectPattern" && pattern.properties.at(-1)?.type === "RestElement";
}
