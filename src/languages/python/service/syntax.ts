import { parser } from "@lezer/python";

export type Node = ReturnType<typeof parser.parse>["topNode"];

/** A sketch and its syntax tree, in which half-typed code is kept beside error nodes. */
export interface Parsed {
  source: string;
  top: Node;
}

export function parse(source: string): Parsed {
  // The grammar reads any character beyond ASCII as a letter, so `x，y` would be one name.
  const plain = source.replace(/[\u3000\u00a0\uff01-\uff5e]/g, (character) =>
    /[\p{ID_Continue}＂＇＃＼]/u.test(character) ? character : character.normalize("NFKC"),
  );
  return { source, top: parser.parse(plain).topNode };
}

export function textOf({ source }: Parsed, node: Node): string {
  return source.slice(node.from, node.to);
}

/** Without comments and error nodes. */
export function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment" && !child.type.isError) children.push(child);
  return children;
}

/** The node itself, its parent, and so on. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors = [];
  for (let each: Node | null = node; each; each = each.parent) ancestors.push(each);
  return ancestors;
}

/** The grammar has no node for one argument, parameter or import, only the tokens between them. */
export function splitAt(nodes: Node[], separator: string): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) parts.push([]);
    else parts.at(-1)!.push(node);
  }
  return parts;
}

/** What stands between the commas of a list, a tuple, a call or a `def`. */
export function itemsOf(node: Node): Node[][] {
  const inside = childrenOf(node).filter(({ name }) => !"()[]{}".includes(name));
  return splitAt(inside, ",").filter((item) => item.length > 0);
}

/** The name in an argument such as `end=""`. */
export function keywordOf([name, operator]: Node[]): Node | undefined {
  return operator?.name === "AssignOp" ? name : undefined;
}
