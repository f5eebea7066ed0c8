import type * as ES from "estree";
import { walk } from "estree-walker";
import { boundNames, isFunction, TYPE_WRAPPERS, withPositionOf } from "./syntax.ts";
import { expression, joined, quoted, statement } from "./template.ts";

/** The parts of Babel's TypeScript nodes that matter here. */
interface TypedNode {
  type: string;
  declare?: boolean;
  expression: ES.Expression;
  parameter: ES.Identifier | ES.AssignmentPattern;
  abstract?: boolean;
  value?: { body?: ES.Node } | null;
}

/** Brackets round these change nothing, and later passes need to recognise what is inside. */
const SAME_WITHOUT_BRACKETS = new Set([
  "Identifier",
  "MemberExpression",
  "FunctionExpression",
  "ArrowFunctionExpression",
]);

/** Leaves standard JavaScript, with enums and parameter properties written out. */
export function eraseTypes(program: ES.Program): void {
  const writeEnum = createEnumWriter();
  walk(program, {
    enter(node) {
      if (isOnlyAType(node as TypedNode)) this.remove();
      else if (node.type === "ClassBody")
        node.body.unshift(...node.body.flatMap(fieldsFromParameters));
    },
    leave(node, parent) {
      const typed = node as TypedNode;
      if (TYPE_WRAPPERS.has(typed.type)) this.replace(typed.expression);
      else if (typed.type === "ParenthesizedExpression") this.replace(bracketed(typed.expression));
      else if (typed.type === "TSEnumDeclaration") this.replace(writeEnum(node as never, parent!));
      else if (isFunction(node)) eraseParameters(node.params, node.body);
    },
  });
}

function isOnlyAType({ type, declare, abstract, value }: TypedNode): boolean {
  if (declare) return true;
  if (type === "MethodDefinition") return !value?.body;
  if (type === "PropertyDefinition") return !!abstract;
  const hasValue =
    TYPE_WRAPPERS.has(type) || type === "TSParameterProperty" || type.startsWith("TSEnum");
  return type.startsWith("TS") && !hasValue;
}

function bracketed(inner: ES.Expression): ES.Expression {
  return SAME_WITHOUT_BRACKETS.has(inner.type) ? inner : expression`(${inner})`;
}

/** As in TypeScript, parameter properties come before the class's other fields. */
function fieldsFromParameters(member: ES.ClassBody["body"][number]): ES.PropertyDefinition[] {
  if (member.type !== "MethodDefinition" || member.kind !== "constructor") return [];
  return (member.value.params as unknown as TypedNode[])
    .filter(({ type }) => type === "TSParameterProperty")
    .map(({ parameter }) => ({
      type: "PropertyDefinition",
      key: { type: "Identifier", name: boundNames(parameter)[0] },
      computed: false,
      static: false,
    }));
}

function eraseParameters(params: ES.Pattern[], body: ES.Node): void {
  if (params[0]?.type === "Identifier" && params[0].name === "this") params.shift();

  const assignments: ES.Statement[] = [];
  params.forEach((param, i) => {
    const { type, parameter } = param as unknown as TypedNode;
    if (type !== "TSParameterProperty") return;
    params[i] = parameter;
    const [id] = boundNames(parameter);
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

export interface EnumNode extends ES.BaseNode {
  id: ES.Identifier;
  members: { id: ES.Identifier | ES.SimpleLiteral; initializer?: ES.Expression }[];
}

/** Makes a function that writes enums out. Those of one name in one scope are merged. */
function createEnumWriter(): (node: EnumNode, scope: ES.Node) => ES.Statement {
  const written = new Map<ES.Node, Map<string, Set<string>>>();
  return (node, scope) => {
    const { name } = node.id;
    const enums = written.get(scope) ?? new Map<string, Set<string>>();
    const begun = enums.get(name);
    const members = begun ?? new Set();
    written.set(scope, enums.set(name, members));
    const declaration = begun ? "" : statement`const ${node.id} = {};`;
    return withPositionOf(node, statement`${declaration} ${writeMembers(node, members)}`);
  };
}

/** Adds the members' names to `earlier`. */
function writeMembers(node: EnumNode, earlier: Set<string>): ES.BaseNode {
  const slot = (name: string): ES.Expression => expression`${node.id}[${quoted(name)}]`;
  const names = node.members.map(({ id }) => (id.type === "Identifier" ? id.name : `${id.value}`));
  const members = node.members.map(({ initializer }, i) => {
    const name = names[i];
    const next = i === 0 ? 0 : expression`(${slot(names[i - 1])} + 1)`;
    // An initialiser may mention earlier members by their bare names.
    const value =
      initializer &&
      walk(initializer, {
        leave(part, _parent, key) {
          if (part.type !== "Identifier" || key === "property") return;
          if (earlier.has(part.name)) this.replace(slot(part.name));
        },
      });
    earlier.add(name);
    return statement`if (typeof (${slot(name)} = ${value ?? next}) === "number")
      ${node.id}[${slot(name)}] = ${quoted(name)};`;
  });
  return joined(members, "\n");
}
