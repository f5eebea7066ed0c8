import type * as ES from "estree";
import { walk } from "estree-walker";
import { isFunction, standingFor } from "./syntax.ts";
import { expression, joined, quoted, statement } from "./template.ts";

/** The parts of Babel's TypeScript nodes that matter here. */
interface TypedNode {
  type: string;
  declare?: boolean;
  expression: ES.Expression;
  parameter: ES.Identifier | ES.AssignmentPattern;
  value?: { type: string } | null;
}

interface EnumNode {
  id: ES.Identifier;
  members: { id: ES.Identifier | ES.SimpleLiteral; initializer?: ES.Expression }[];
}

const WRAPPERS = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
  "TSInstantiationExpression",
]);

/** Brackets round these change nothing, and later passes need to recognise what is inside. */
const SAME_WITHOUT_BRACKETS = new Set([
  "Identifier",
  "MemberExpression",
  "FunctionExpression",
  "ArrowFunctionExpression",
]);

/** Leaves standard JavaScript, with enums and parameter properties written out. */
export function eraseTypes(program: ES.Program): void {
  walk(program, {
    enter(node) {
      if (isOnlyAType(node as TypedNode)) this.remove();
    },
    leave(node) {
      const typed = node as TypedNode;
      if (WRAPPERS.has(typed.type)) this.replace(typed.expression);
      else if (typed.type === "ParenthesizedExpression") this.replace(bracketed(typed.expression));
      else if (typed.type === "TSEnumDeclaration") this.replace(writeEnum(node as never));
      else if (isFunction(node)) eraseParameters(node.params, node.body);
    },
  });
}

function isOnlyAType({ type, declare, value }: TypedNode): boolean {
  if (declare) return true;
  if (type === "MethodDefinition") return value?.type !== "FunctionExpression";
  const hasValue =
    WRAPPERS.has(type) || type === "TSParameterProperty" || type.startsWith("TSEnum");
  return type.startsWith("TS") && !hasValue;
}

function bracketed(inner: ES.Expression): ES.Expression {
  return SAME_WITHOUT_BRACKETS.has(inner.type) ? inner : expression`(${inner})`;
}

function eraseParameters(params: ES.Pattern[], body: ES.Node): void {
  if (params[0]?.type === "Identifier" && params[0].name === "this") params.shift();

  const assignments: ES.Statement[] = [];
  params.forEach((param, i) => {
    const { type, parameter } = param as unknown as TypedNode;
    if (type !== "TSParameterProperty") return;
    params[i] = parameter;
    const id = parameter.type === "Identifier" ? parameter : parameter.left;
    assignments.push(statement`this.${id} = ${id};`);
  });
  if (body.type === "BlockStatement") {
    body.body.splice(body.body.findIndex(isSuperCall) + 1, 0, ...assignments);
  }
}

function isSuperCall(node: ES.Statement): boolean {
  return (
    node.type === "ExpressionStatement" &&
    node.expression.type === "CallExpression" &&
    node.expression.callee.type === "Super"
  );
}

function writeEnum(node: EnumNode & ES.BaseNode): ES.Statement {
  const earlier: string[] = [];
  const slot = (name: string): ES.Expression => expression`${node.id}[${quoted(name)}]`;

  const members = node.members.map(({ id, initializer }) => {
    const name = id.type === "Identifier" ? id.name : String(id.value);
    const previous = earlier.at(-1);
    const next = previous === undefined ? 0 : expression`(${slot(previous)} + 1)`;
    // An initialiser may mention earlier members by their bare names.
    const value =
      initializer &&
      walk(initializer, {
        leave(part, _parent, key) {
          if (part.type !== "Identifier" || key === "property") return;
          if (earlier.includes(part.name)) this.replace(slot(part.name));
        },
      });
    earlier.push(name);
    return statement`if (typeof (${slot(name)} = ${value ?? next}) === "number")
      ${node.id}[${slot(name)}] = ${quoted(name)};`;
  });
  return standingFor(node, statement`const ${node.id} = {}; ${joined(members, "\n")}`);
}
