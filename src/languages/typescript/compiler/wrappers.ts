// A function on the heap, or a generator, hides behind a wrapper that acts as the student wrote.
// Wrappers are written out here because giving one its name and length at run time is slow.
import type * as ES from "estree";
import type { FunctionFacts } from "./survey.ts";
import { isIteratorKey, keyName, withPositionOf, type FunctionNode } from "./syntax.ts";
import { expression, joined, quoted, statement } from "./template.ts";

export type Wrapper = (body: ES.Expression) => ES.Expression;

export function wrapperOf(node: FunctionNode, facts: FunctionFacts, site: number): Wrapper {
  const name = quoted(facts.name);
  const named = (wrapper: ES.Expression): ES.Expression =>
    expression`($body) => ({ ${name}: ${wrapper} })[${name}]`;
  const unused = Array.from({ length: lengthOf(node) }, (_, n) => expression`$argument${n}`);

  if (node.type === "ArrowFunctionExpression") {
    const all = joined([...unused, expression`...$others`], ", ");
    const make = named(expression`(${all}) => $drive($body, void 0, [${all}])`);
    const getThis = facts.usesThis ? ", () => this" : "";
    return (body) => expression`$heapFunction(${body}, ${make}${getThis})`;
  }

  const start = node.generator
    ? expression`$coroutine($body, this, arguments, ${site})`
    : expression`$drive($body, this, arguments)`;
  const make = named(expression`function (${joined(unused, ", ")}) { return ${start}; }`);
  if (node.generator) return (body) => expression`$generatorFunction(${body}, ${make})`;
  return (body) => expression`$heapFunction(${body}, ${make})`;
}

function lengthOf({ params }: FunctionNode): number {
  const end = params.findIndex(
    ({ type }) => type === "AssignmentPattern" || type === "RestElement",
  );
  return end < 0 ? params.length : end;
}

export function wrapFunction(node: FunctionNode, wrapper: Wrapper): ES.Expression {
  const wrapped = wrapper(expression`function* (${joined(node.params, ", ")}) ${node.body}`);
  // A named function expression must find the wrapper under its own name.
  const id = "id" in node && node.id;
  const named = id ? expression`((${id}) => ${id} = ${wrapped})()` : wrapped;
  return withPositionOf(node, expression`(${named})`);
}

/**
 * Public methods stay in place as generators, which keeps `super` working, and are wrapped before
 * any other code of the class runs. Private methods cannot be replaced, so they become fields.
 */
export function wrapMethods(body: ES.ClassBody, wrappers: Map<ES.Node, Wrapper>): void {
  const first: ES.BaseNode[] = [];
  const rest = body.body.filter((member) => {
    const wrapper = member.type === "MethodDefinition" && wrappers.get(member.value);
    if (!wrapper) return true;
    if (member.key.type === "PrivateIdentifier") {
      const field = wrapFunction(member.value, wrapper);
      first.push(statement`${member.static ? "static" : ""} ${member.key} = ${field};`);
      return false;
    }
    member.value.generator = true;
    const owner = member.static ? "this" : "this.prototype";
    const key = isIteratorKey(member) ? "Symbol.iterator" : quoted(keyName(member)!);
    first.push(statement`static { $wrapMethod(${owner}, ${key},
      ($method) => ${wrapper(expression`$method`)}); }`);
    return true;
  });
  body.body = [...(first as ES.StaticBlock[]), ...rest];
}
