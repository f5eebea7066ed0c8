import type * as ES from "estree";
import type { Message } from "../../../messages/message.ts";
import type { Fix, Place } from "../../../trace/trace.ts";

export type FunctionNode =
  ES.FunctionDeclaration | ES.FunctionExpression | ES.ArrowFunctionExpression;

/** The sketch cannot be compiled, for a reason that the student can mend. */
export class CompileError extends Error {
  constructor(
    readonly detail: Message,
    readonly place: Place,
    readonly fix?: Fix,
    readonly language?: string,
  ) {
    super(detail.key);
  }
}

export const START_OF_SOURCE: Place = { line: 1, column: 1, from: 0, to: 0 };

/** Nodes that only say something about the type of the `expression` inside them. */
export const TYPE_WRAPPERS = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
  "TSInstantiationExpression",
]);

export function isFunction(node: ES.Node): node is FunctionNode {
  return (
    node.type === "FunctionDeclaration" ||
    node.type === "FunctionExpression" ||
    node.type === "ArrowFunctionExpression"
  );
}

export function canJoinText(node: ES.Node): boolean {
  return node.type === "BinaryExpression" ? node.operator === "+" : node.type === "TemplateLiteral";
}

export function placeOf({ loc, range }: ES.BaseNode): Place {
  if (!loc || !range) return START_OF_SOURCE;
  return { line: loc.start.line, column: loc.start.column + 1, from: range[0], to: range[1] };
}

/** Makes a function that gives the place of a stretch of the source. */
export function placeFinder(source: string): (from: number, to: number) => Place {
  const starts = [0];
  for (const end of source.matchAll(/\r\n?|[\n\u2028\u2029]/g))
    starts.push(end.index + end[0].length);
  return (from, to) => {
    // A binary search for the last line that starts at or before `from`.
    let line = 0;
    for (let stride = 2 ** Math.floor(Math.log2(starts.length)); stride >= 1; stride /= 2)
      if (starts[line + stride] <= from) line += stride;
    return { line: line + 1, column: from - starts[line] + 1, from, to };
  };
}

/** Gives a made-up node the source position of the one that it stands for. */
export function withPositionOf<T extends ES.BaseNode>(original: ES.BaseNode, node: T): T {
  return Object.assign(node, { loc: original.loc, range: original.range });
}

/** The variables that a parameter or the left side of a declaration binds, in order. */
export function boundNames(pattern: ES.Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) =>
        boundNames(each.type === "Property" ? each.value : each),
      );
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    default:
      return [];
  }
}

type Keyed = ES.Property | ES.MethodDefinition | ES.PropertyDefinition | ES.MemberExpression;

/** The name of a member, unless it is only known at run time. */
export function keyName(node: Keyed): string | undefined {
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "Literal") return String(key.value);
  if (isIteratorKey(node)) return "[Symbol.iterator]";
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}

export function isIteratorKey(node: Keyed): boolean {
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type !== "MemberExpression" || key.object.type !== "Identifier") return false;
  return key.object.name === "Symbol" && keyName(key) === "iterator";
}

/** A tree of plain objects, which can be changed without changing this one. Places are shared. */
export function copyTree<T>(tree: T): T {
  if (Array.isArray(tree)) return tree.map(copyTree) as T;
  if (typeof (tree as ES.Node | null)?.type !== "string") return tree;
  const copy = { ...tree };
  for (const key in copy)
    if (typeof copy[key] === "object" && key !== "range") copy[key] = copyTree(copy[key]);
  return copy;
}

/** Adds an item to the list under a key, starting one if there is none. */
export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
