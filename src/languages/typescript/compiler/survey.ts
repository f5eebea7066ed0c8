import type * as ES from "estree";
import { walk } from "estree-walker";
import {
  addTo,
  boundNames,
  canJoinText,
  isFunction,
  keyName,
  type FunctionNode,
} from "./syntax.ts";

export interface FunctionFacts {
  /** What JavaScript would give as its `name`. */
  name: string;
  /** The calls in its own body, not those of functions inside it. */
  calls: ES.SimpleCallExpression[];
  /** False if it would mean something else as a generator behind a wrapper. */
  canWrap: boolean;
  usesThis: boolean;
}

/** What one walk over a normalised sketch finds out. Names are matched without regard to scope. */
export interface Survey {
  functions: Map<FunctionNode, FunctionFacts>;
  /** Everything that a variable is ever set to; null for anything but a function literal. */
  valuesByName: Map<string, (FunctionNode | null)[]>;
  /** Every name that occurs, as a variable or otherwise. */
  names: Set<string>;
  /** A number for each variable that may be a text which is added to. */
  grownNames: Map<string, number>;
  /** The members that the sketch defines or assigns, on any object. */
  memberNames: Set<string>;
  catches: boolean;
  usesBigInt: boolean;
}

export function survey(program: ES.Program): Survey {
  const found: Survey = {
    functions: new Map(),
    valuesByName: new Map(),
    names: new Set(),
    grownNames: new Map(),
    memberNames: new Set(),
    catches: false,
    usesBigInt: false,
  };
  const path: ES.Node[] = [];
  const overridden = new Set<ES.Node>();

  function bind(target: ES.Pattern | null | undefined, value?: ES.Node | null): void {
    if (target?.type === "MemberExpression") found.memberNames.add(keyName(target) ?? "");
    const known = target?.type === "Identifier" && value && isFunction(value) ? value : null;
    for (const name of boundNames(target)) addTo(found.valuesByName, name, known);
  }

  function noteGrown(target: ES.Pattern): void {
    if (target.type === "Identifier" && !found.grownNames.has(target.name))
      found.grownNames.set(target.name, found.grownNames.size);
  }

  /** `this` and its kin belong to the nearest ordinary function, and arrows on the way borrow it. */
  function noteBorrowed(what: "this" | "super" | "arguments" | "new.target"): void {
    for (let i = path.length - 1; i >= 0 && path[i].type !== "ClassBody"; i--) {
      const facts = found.functions.get(path[i] as FunctionNode);
      if (!facts) continue;
      if (what === "this") facts.usesThis = true;
      if (path[i].type === "ArrowFunctionExpression") {
        if (what !== "this") facts.canWrap = false;
        continue;
      }
      const losesSuper = what === "super" && !isPublicMethod(path[i - 1]);
      if (losesSuper || what === "new.target") facts.canWrap = false;
      return;
    }
  }

  walk(program, {
    enter(node, parent) {
      if (isFunction(node)) {
        const name = classNameOf(parent!, path.at(-3)) ?? nameOf(node, parent!);
        const canWrap = hasRoomForWrapper(node, parent!) && !overridden.has(parent!);
        found.functions.set(node, { name, calls: [], canWrap, usesThis: false });
        node.params.forEach((param) => bind(param));
        if ("id" in node) bind(node.id, node);
      }
      switch (node.type) {
        case "VariableDeclarator":
          bind(node.id, node.init);
          break;
        case "AssignmentExpression":
          bind(node.left, node.right);
          if (node.operator === "+=" || canJoinText(node.right)) noteGrown(node.left);
          break;
        case "UpdateExpression":
          if (node.argument.type === "Identifier") bind(node.argument);
          break;
        case "ForInStatement":
        case "ForOfStatement":
          if (node.left.type !== "VariableDeclaration") bind(node.left);
          break;
        case "ClassBody":
          for (const method of findOverridden(node)) overridden.add(method);
          break;
        case "CatchClause":
          bind(node.param);
          break;
        case "Property":
        case "MethodDefinition":
        case "PropertyDefinition":
          found.memberNames.add(keyName(node) ?? "");
          break;
        case "CallExpression":
          found.functions.get(path.findLast(isFunction)!)?.calls.push(node);
          break;
        case "TryStatement":
          found.catches = true;
          break;
        case "ThisExpression":
          noteBorrowed("this");
          break;
        case "Super":
          noteBorrowed("super");
          break;
        case "MetaProperty":
          noteBorrowed("new.target");
          break;
        case "Literal":
          if ("bigint" in node) found.usesBigInt = true;
          break;
        case "Identifier":
          found.names.add(node.name);
          if (node.name === "BigInt") found.usesBigInt = true;
          if (node.name === "arguments") noteBorrowed("arguments");
      }
      path.push(node);
    },
    leave() {
      path.pop();
    },
  });
  return found;
}

function isPublicMethod(node: ES.Node): node is ES.MethodDefinition {
  return node.type === "MethodDefinition" && node.key.type !== "PrivateIdentifier";
}

/** A constructor goes by the name of its class. */
function classNameOf(member: ES.Node, owner?: ES.Node): string | undefined {
  const isConstructor = member.type === "MethodDefinition" && member.kind === "constructor";
  return isConstructor ? (owner as ES.ClassExpression).id?.name : undefined;
}

function nameOf(node: FunctionNode, parent: ES.Node): string {
  if ("id" in node && node.id) return node.id.name;
  switch (parent.type) {
    case "VariableDeclarator":
      return parent.id.type === "Identifier" ? parent.id.name : "";
    case "AssignmentExpression":
    case "AssignmentPattern":
      return parent.left.type === "Identifier" ? parent.left.name : "";
    case "Property":
    case "MethodDefinition":
    case "PropertyDefinition":
      return keyName(parent) ?? "";
    default:
      return "";
  }
}

function hasRoomForWrapper(node: FunctionNode, parent: ES.Node): boolean {
  // Only a declaration directly inside a `case` is still a declaration after normalising.
  if (node.type === "FunctionDeclaration") return false;
  if (parent.type === "Property") return parent.kind === "init";
  if (parent.type !== "MethodDefinition") return true;

  // A class's method is wrapped by name, once the class exists.
  return parent.kind === "method" && keyName(parent) !== undefined;
}

/** The methods whose name a later one of the class takes. */
function findOverridden({ body }: ES.ClassBody): ES.MethodDefinition[] {
  const methods = body.filter((member) => member.type === "MethodDefinition");
  const slotOf = (method: ES.MethodDefinition): string => `${!!method.static} ${keyName(method)}`;
  const last = new Map(methods.map((method) => [slotOf(method), method]));
  return methods.filter((method) => last.get(slotOf(method)) !== method);
}
