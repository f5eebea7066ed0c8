// TypeScript types a variable or an array by its first value, which untyped code is free to outgrow.
// So a warning rests only on types that no run can contradict.
import ts from "typescript";
import { hasNode, isAssigned } from "./nodes.ts";
import { isInSketch, type Analysis } from "./project.ts";

export type Kind = "number" | "text" | "boolean" | "array" | "function" | "object";

/** Chains of variables longer than this, or circular, are not followed. */
const MOST_LINKS = 20;

export function kindOfType(checker: ts.TypeChecker, type: ts.Type): Kind | undefined {
  if (type.isUnion()) {
    const kinds = new Set(type.types.map((each) => kindOfType(checker, each)));
    return kinds.size === 1 ? [...kinds][0] : undefined;
  }
  if (type.flags & ts.TypeFlags.NumberLike) return "number";
  if (type.flags & ts.TypeFlags.StringLike) return "text";
  if (type.flags & ts.TypeFlags.BooleanLike) return "boolean";
  if (!(type.flags & ts.TypeFlags.Object)) return undefined;
  if (checker.isArrayType(type) || checker.isTupleType(type)) return "array";
  return type.getCallSignatures().length > 0 ? "function" : "object";
}

/** What an expression is in every run, if that can be known. */
export function certainKind(analysis: Analysis, node: ts.Node): Kind | undefined {
  const { checker } = analysis;
  return isCertain(analysis, node, MOST_LINKS)
    ? kindOfType(checker, checker.getTypeAtLocation(node))
    : undefined;
}

function isCertain(analysis: Analysis, node: ts.Node, links: number): boolean {
  if (links === 0) return false;
  const follow = (next: ts.Node): boolean => isCertain(analysis, next, links - 1);
  if (isWrittenOut(node)) return true;
  if (ts.isParenthesizedExpression(node)) return follow(node.expression);
  if (ts.isBinaryExpression(node)) return follow(node.left) && follow(node.right);
  if (ts.isNewExpression(node)) return follow(node.expression);
  if (ts.isCallExpression(node)) {
    const declaration = analysis.checker.getResolvedSignature(node)?.declaration;
    return follow(node.expression) && isFixedType(analysis, declaration?.type);
  }
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return false;

  const declaration = analysis.checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!declaration) return false;
  if (ts.isPropertyAccessExpression(node))
    return !isInSketch(declaration) && follow(node.expression);
  if (!isInSketch(declaration)) return true;
  if (ts.isParameter(declaration)) return declaration.type !== undefined;
  if (isReassigned(analysis, node.text)) return false;
  if (!ts.isVariableDeclaration(declaration)) return ts.isFunctionDeclaration(declaration);
  const { type, initializer } = declaration;
  return type !== undefined || (initializer !== undefined && follow(initializer));
}

function isWrittenOut(node: ts.Node): boolean {
  return (
    ts.isLiteralExpression(node) ||
    ts.isTemplateExpression(node) ||
    ts.isPrefixUnaryExpression(node) ||
    ts.isArrayLiteralExpression(node) ||
    ts.isArrowFunction(node) ||
    ts.isFunctionExpression(node) ||
    node.kind === ts.SyntaxKind.TrueKeyword ||
    node.kind === ts.SyntaxKind.FalseKeyword
  );
}

/** Whether a type is declared, and does not hang on what a collection was first seen to hold. */
export function isFixedType({ checker }: Analysis, node: ts.Node | undefined): boolean {
  if (!node) return false;
  const type = checker.getTypeAtLocation(node);
  const choices = type.isUnion() ? type.types : [type];
  return choices.every(({ flags }) => !(flags & ts.TypeFlags.Instantiable));
}

/** Goes by the name alone: mistaking one variable for another only costs a warning. */
function isReassigned({ file }: Analysis, name: string): boolean {
  return hasNode(file, (node) => ts.isIdentifier(node) && node.text === name && isAssigned(node));
}
