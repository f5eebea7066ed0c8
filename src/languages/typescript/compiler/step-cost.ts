// Weighs a step by what it does itself, so that a heavy endless loop ends as soon as a light one.
// One unit is a plain statement. What depends on the size of the data is charged by the runtime.
import type * as ES from "estree";
import { walk } from "estree-walker";
import { isFunction, keyName } from "./syntax.ts";

const COST_OF_ANY_NODE = 1 / 24;
const COST_BY_TYPE: Partial<Record<ES.Node["type"], number>> = {
  CallExpression: 1,
  ArrayExpression: 1,
  ObjectExpression: 2,
  TemplateLiteral: 3,
  NewExpression: 8,
  FunctionExpression: 4,
  ArrowFunctionExpression: 4,
  ClassExpression: 200,
  ClassDeclaration: 200,
};

/** Built-ins and sketch names that are slow whatever they are given. */
const SLOW_CALLS: [cost: number, names: string][] = [
  [2, "sin cos tan atan2 pow hypot random randint randrange choice test now"],
  [4, "heading towards distance pos position shuffle param pickCell makeBoard"],
  [12, "toFixed toPrecision match sample choices bind decorate"],
  [24, "color pencolor fillcolor dot loadMaze"],
];
const COST_BY_CALLEE = new Map(
  SLOW_CALLS.flatMap(([cost, names]) => names.split(" ").map((name) => [name, cost])),
);

/** An object that is kept costs the garbage collector far more than one that is dropped at once. */
const KEEPING_COST = 12;
const KEEPERS = new Set(["push", "unshift"]);
const JOINING_COST = 2;

export function costOf(work: (ES.Node | null | undefined)[]): number {
  let cost = 1;
  for (const root of work) {
    if (!root) continue;
    walk(root, {
      enter(node) {
        cost += COST_OF_ANY_NODE + (COST_BY_TYPE[node.type] ?? 0) + extraCostOf(node);
        if (isFunction(node) || HAS_OWN_STEPS.has(node.type)) this.skip();
      },
    });
  }
  return Math.floor(cost);
}

const HAS_OWN_STEPS = new Set<string>(["BlockStatement", "SwitchCase"]);

function extraCostOf(node: ES.Node): number {
  switch (node.type) {
    case "CallExpression": {
      const name = nameOfCallee(node.callee);
      if (!KEEPERS.has(name)) return COST_BY_CALLEE.get(name) ?? 0;
      return node.arguments.reduce(
        (sum, { type }) => sum + (type === "Literal" ? 3 : KEEPING_COST),
        0,
      );
    }
    case "ArrayExpression":
      // It is there to be pushed to, and then takes room for many items at once.
      return node.elements.length === 0 ? KEEPING_COST : 0;
    case "AssignmentExpression":
      return node.left.type !== "ArrayPattern" && makesObject(node.right) ? KEEPING_COST : 0;
    case "BinaryExpression":
      return node.operator === "+" && [node.left, node.right].some(isText) ? JOINING_COST : 0;
    default:
      return 0;
  }
}

function nameOfCallee(callee: ES.Node): string {
  if (callee.type === "MemberExpression") return keyName(callee) ?? "";
  return callee.type === "Identifier" ? callee.name : "";
}

function makesObject({ type }: ES.Node): boolean {
  return /^(Array|Object|New|Function|ArrowFunction)Expression$/.test(type);
}

function isText(node: ES.Node): boolean {
  return node.type === "Literal" && typeof node.value === "string";
}
