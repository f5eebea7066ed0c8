import type * as ES from "estree";
import { walk } from "estree-walker";
import { addTo, isFunction, TYPE_WRAPPERS, type FunctionNode } from "../../compiler/syntax.ts";

/**
 * Some detectors compare each node with every other, which on a huge sketch would freeze the page.
 * Their work is counted, not timed, so that every computer gives the same warnings.
 * This is each detector's budget. A sketch of a thousand lines takes a small part of it.
 */
const BUDGET = 3_000_000;

const EXHAUSTED = new Error("The detector has used up its budget");

let budgetLeft = Infinity;

export function spend(cost: number): void {
  if ((budgetLeft -= cost) < 0) throw EXHAUSTED;
}

/** What a search finds before its budget runs out. */
export function findWithinBudget<T>(search: () => Iterable<T>): T[] {
  const found: T[] = [];
  budgetLeft = BUDGET;
  try {
    for (const each of search()) found.push(each);
  } catch (error) {
    if (error !== EXHAUSTED) throw error;
  } finally {
    budgetLeft = Infinity;
  }
  return found;
}

export type NodeOf<Type extends ES.Node["type"]> = Extract<ES.Node, { type: Type }>;
export type Range = [from: number, to: number];

/** Scanning this many items or characters costs one unit of the budget. */
export const ITEMS_PER_UNIT = 32;

/** A sketch's syntax tree without its types and round brackets, indexed by node type and by parent. */
export class Tree {
  readonly #byType = new Map<string, ES.Node[]>();
  readonly #parents = new Map<ES.Node, ES.Node>();
  readonly #outerRanges = new Map<ES.Node, Range>();
  readonly #returns = new Map<ES.Node | undefined, ES.ReturnStatement[]>();

  /** Changes `program` in place. */
  constructor(
    readonly source: string,
    readonly program: ES.Program,
  ) {
    this.#unwrap();
    walk(program, {
      enter: (node, parent) => {
        if (parent) this.#parents.set(node, parent);
        addTo(this.#byType, node.type, node);
      },
    });
    for (const node of this.all("ReturnStatement"))
      addTo(this.#returns, this.functionAround(node), node);
  }

  #unwrap(): void {
    const outerRanges = this.#outerRanges;
    walk(this.program, {
      leave(node) {
        const { type, expression, parameter, id } = node as unknown as Record<string, ES.Node> & {
          type: string;
        };
        if (type === "ParenthesizedExpression" || TYPE_WRAPPERS.has(type)) {
          outerRanges.set(expression, node.range!);
          this.replace(expression);
        } else if (type === "TSParameterProperty") this.replace(parameter);
        // All that matters of an enum is that it declares a name.
        else if (type === "TSEnumDeclaration")
          this.replace({ type: "ClassDeclaration", id, range: node.range, loc: node.loc } as never);
        else if (type.startsWith("TS")) this.remove();
      },
    });
  }

  all<Type extends ES.Node["type"]>(...types: Type[]): NodeOf<Type>[] {
    const nodes = ([] as ES.Node[]).concat(...types.map((type) => this.#byType.get(type) ?? []));
    spend(nodes.length);
    return nodes as NodeOf<Type>[];
  }

  /** The program counts as its own parent. */
  parentOf(node: ES.Node): ES.Node {
    spend(1);
    return this.#parents.get(node) ?? this.program;
  }

  closest(node: ES.Node, matches: (outer: ES.Node) => boolean): ES.Node | undefined {
    let outer = this.#parents.get(node);
    for (; outer && !matches(outer); outer = this.#parents.get(outer)) spend(1);
    return outer;
  }

  functionAround(node: ES.Node): FunctionNode | undefined {
    return this.closest(node, isFunction) as FunctionNode | undefined;
  }

  statementAround(node: ES.Node): ES.Node {
    return this.closest(node, ({ type }) => /(Statement|Declaration)$/.test(type)) ?? this.program;
  }

  returnsOf(owner: FunctionNode): ES.ReturnStatement[] {
    return this.#returns.get(owner) ?? [];
  }

  /** The statements after this one in its block. */
  statementsAfter(node: ES.Node, most = Infinity): ES.Node[] {
    const parent = this.parentOf(node);
    const list = parent.type === "SwitchCase" ? parent.consequent : "body" in parent && parent.body;
    if (!Array.isArray(list)) return [];
    const next = (list as ES.Node[]).indexOf(node) + 1;
    spend((next + Math.min(most, list.length)) / ITEMS_PER_UNIT);
    return list.slice(next, next + most);
  }

  isBracketed(node: ES.Node): boolean {
    return this.#outerRanges.has(node);
  }

  /** With any brackets round it. */
  outerRange(node: ES.Node): Range {
    return this.#outerRanges.get(node) ?? node.range!;
  }

  text(node: ES.Node): string {
    return this.source.slice(...node.range!);
  }

  outerText(node: ES.Node): string {
    return this.source.slice(...this.outerRange(node));
  }

  /** The white space that starts the line which an offset is on. */
  indentAt(offset: number): string {
    const start = this.source.lastIndexOf("\n", offset - 1) + 1;
    spend((offset - start) / ITEMS_PER_UNIT);
    return /^[^\S\n]*/.exec(this.source.slice(start, offset))![0];
  }
}

export function contains(outer: ES.Node, inner: ES.Node): boolean {
  spend(1);
  return outer.range![0] <= inner.range![0] && inner.range![1] <= outer.range![1];
}
