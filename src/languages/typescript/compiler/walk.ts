// A sketch's tree is walked ten times. This has estree-walker's interface, and takes about half the
// time on Babel's nodes, whose inherited keys and positions it does not look at.
import type * as ES from "estree";

type Handler = (this: Walker, node: ES.Node, parent: ES.Node | null, key?: string) => void;
type Fields = Record<string, unknown>;

/** Returns the root, or what has replaced it. */
export function walk(
  root: ES.Node,
  { enter, leave }: { enter?: Handler; leave?: Handler },
): ES.Node | null {
  return new Walker(enter, leave).visit(root, null);
}

class Walker {
  /** What the handler that is running has asked for. */
  #outcome: ES.Node | null = null;
  #isSkipped = false;

  constructor(
    private readonly enter?: Handler,
    private readonly leave?: Handler,
  ) {}

  /** The node's children are not entered, and it is not left. */
  skip(): void {
    this.#isSkipped = true;
  }

  remove(): void {
    this.#outcome = null;
  }

  replace(node: ES.Node): void {
    this.#outcome = node;
  }

  visit(original: ES.Node, parent: ES.Node | null, key?: string): ES.Node | null {
    this.#isSkipped = false;
    const node = this.#handle(this.enter, original, parent, key);
    if (!node || this.#isSkipped) return node;
    const fields = node as unknown as Fields;
    for (const name of Object.keys(node)) {
      if (isPosition(name)) continue;
      const child = fields[name];
      if (Array.isArray(child)) this.#visitAll(child, node, name);
      else if (isNode(child)) {
        const outcome = this.visit(child, node, name);
        if (outcome !== child) fields[name] = outcome;
      }
    }
    return this.#handle(this.leave, node, parent, key);
  }

  #visitAll(list: unknown[], parent: ES.Node, key: string): void {
    let kept = 0;
    for (let i = 0; i < list.length; i++) {
      const item = list[i];
      const outcome = isNode(item) ? this.visit(item, parent, key) : item;
      if (outcome !== item && !outcome) continue;
      // A template's strings are frozen.
      if (list[kept] !== outcome) list[kept] = outcome;
      kept++;
    }
    if (kept < list.length) list.length = kept;
  }

  #handle(
    handler: Handler | undefined,
    node: ES.Node,
    parent: ES.Node | null,
    key?: string,
  ): ES.Node | null {
    this.#outcome = node;
    handler?.call(this, node, parent, key);
    return this.#outcome;
  }
}

/** A tree that can be changed without changing this one. Several times quicker than parsing again. */
export function copyTree<T>(tree: T): T {
  if (Array.isArray(tree)) return tree.map(copyTree) as T;
  if (!isNode(tree)) return tree;
  const copy = { ...tree } as Fields;
  for (const name of Object.keys(copy))
    if (!isPosition(name) && typeof copy[name] === "object") copy[name] = copyTree(copy[name]);
  return copy as T;
}

function isPosition(name: string): boolean {
  return name === "start" || name === "end" || name === "loc" || name === "range";
}

function isNode(value: unknown): value is ES.Node {
  return typeof value === "object" && value !== null && typeof (value as Fields).type === "string";
}
