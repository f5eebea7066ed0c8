import ts from "typescript";

/** The smallest node that covers a stretch of the source. */
export function nodeAround(parent: ts.Node, from: number, to = from): ts.Node {
  const child = parent.forEachChild((each) =>
    each.getStart() <= from && to <= each.end ? each : undefined,
  );
  return child ? nodeAround(child, from, to) : parent;
}

export function hasNode(parent: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return parent.forEachChild((child) => test(child) || hasNode(child, test)) ?? false;
}

/** Whether a name or member is being given a value, alone or as part of a pattern. */
export function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    const isAssignment =
      kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
    return isAssignment && parent.left === node;
  }
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent))
    return parent.initializer === node;
  const mayBePattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isObjectLiteralElement(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isParenthesizedExpression(parent);
  return mayBePattern && isAssigned(parent);
}

/** Whether a name is being made up here, so that there is nothing to offer. */
export function isBeingDeclared(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isIdentifier(node)) return false;
  // Members of an object can be picked from those it has.
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) return false;
  const declares =
    ts.isVariableDeclaration(parent) ||
    ts.isParameter(parent) ||
    ts.isBindingElement(parent) ||
    ts.isFunctionLike(parent) ||
    ts.isClassLike(parent);
  return declares && parent.name === node;
}
