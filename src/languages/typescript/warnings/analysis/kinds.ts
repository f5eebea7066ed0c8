import type * as ES from "estree";
import { isFunction, keyName } from "../../compiler/syntax.ts";
import { isSketchFunction } from "../sketch-names.ts";
import type { Code } from "./code.ts";
import { originsOf } from "./origins.ts";
import { globalCalledBy, methodOf, type MethodCall } from "./shapes.ts";

export type Kind = "array" | "text" | "number" | "boolean" | "function" | "setOrMap" | "object";

const KIND_BY_GLOBAL: [RegExp, Kind][] = [
  [/^(Array(\.from|\.of)?|Object\.(keys|values|entries)|pickCell|givenRoute|showList)$/, "array"],
  [/^random\.(shuffle|sample|choices)$/, "array"],
  [/^(String|input|mazeText|JSON\.stringify)$/, "text"],
  [/^(Number|parseInt|parseFloat|Math\.\w+|random\.(random|randint|randrange|uniform))$/, "number"],
  [/^(Set|Map)$/, "setOrMap"],
];
const KIND_BY_METHOD: [RegExp, Kind][] = [
  [/^(split|map|filter|flat|flatMap|splice|toSorted|toReversed)$/, "array"],
  [/^(join|trim|repeat|toFixed|toString|padStart|padEnd|replace|replaceAll)$/, "text"],
];
const KEEPS_KIND = /^(fill|slice|concat|sort|reverse)$/;
const DEEPEST = 3;

/** What a value is sure to be, whichever way the run goes. */
export function kindOf(code: Code, node: ES.Node, depth = 0): Kind | undefined {
  if (depth > DEEPEST) return undefined;
  // `queue = queue.slice(1)` leaves the kind as it was.
  const binding = code.bindingOf(node);
  const isOwnCopy = (origin: ES.Node): boolean =>
    !!binding &&
    KEEPS_KIND.test(methodOf(code, origin)) &&
    code.bindingOf((origin as MethodCall).callee.object) === binding;
  const [first = node, ...others] = originsOf(code, node).filter((origin) => !isOwnCopy(origin));
  const kind = kindMadeBy(code, first, depth + 1);
  return kind && others.every((each) => kindMadeBy(code, each, depth + 1) === kind)
    ? kind
    : undefined;
}

function kindMadeBy(code: Code, node: ES.Node, depth: number): Kind | undefined {
  if (isFunction(node) || isSketchFunction(code.globalName(node))) return "function";
  switch (node.type) {
    case "ArrayExpression":
      return "array";
    case "ObjectExpression":
      return "object";
    case "TemplateLiteral":
      return "text";
    case "Literal":
      return ({ string: "text", number: "number", boolean: "boolean" } as Record<string, Kind>)[
        typeof node.value
      ];
    case "UpdateExpression":
      return "number";
    case "UnaryExpression":
      return /^[-+~]$/.test(node.operator) ? "number" : undefined;
    case "MemberExpression":
      return keyName(node) === "length" ? "number" : undefined;
    case "BinaryExpression": {
      if (/^([=!]==?|[<>]=?|in|instanceof)$/.test(node.operator)) return "boolean";
      if (node.operator !== "+") return "number";
      const kinds = [node.left, node.right].map((side) => kindOf(code, side, depth));
      if (kinds.includes("text")) return "text";
      return kinds.every((kind) => kind === "number") ? "number" : undefined;
    }
    case "CallExpression":
    case "NewExpression":
      return kindReturnedBy(code, node, depth);
    default:
      return undefined;
  }
}

function kindReturnedBy(code: Code, call: ES.Node, depth: number): Kind | undefined {
  const [global, method] = [globalCalledBy(code, call), methodOf(code, call)];
  if (KEEPS_KIND.test(method)) return kindOf(code, (call as MethodCall).callee.object, depth);
  return (KIND_BY_GLOBAL.find(([names]) => names.test(global)) ??
    KIND_BY_METHOD.find(([names]) => names.test(method)))?.[1];
}
