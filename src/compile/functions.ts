import type * as ES from "estree";
import type { Steps } from "./steps.ts";
import type { FunctionFacts } from "./survey.ts";
import { boundNames, keyName, standingFor, type FunctionNode } from "./syntax.ts";
import { expression, joined, quoted, statement, temporary } from "./template.ts";

type Entry = NonNullable<ReturnType<Steps["entries"]["get"]>>;

/** Only the first few parameters are searched for a row and a column. */
const LOCATED_PARAMETERS = 6;

/** Makes a function record its call and its return, however it ends. */
export function recordCalls(node: FunctionNode, { record }: Entry, temporaries?: number): void {
  const prologue = [statement`${record};`];
  if (temporaries !== undefined) {
    const names = Array.from({ length: temporaries }, (_, n) => temporary(n));
    const params = node.params.flatMap(boundNames).slice(0, LOCATED_PARAMETERS);
    prologue.push(
      statement`let ${joined([expression`$value`, ...names], ", ")};`,
      statement`$locate(${joined(params, ", ")});`,
    );
  }
  const guarded = statement`try ${node.body}
    catch ($error) { throw $unwind($error); } finally { $leave(); }`;
  node.body = { type: "BlockStatement", body: [...prologue, guarded] };
}

/** The runtime's wrapper for a generator: one that acts as the function the student wrote. */
export function wrapperOf(node: FunctionNode, facts: FunctionFacts, { site }: Entry): Wrapper {
  const name = quoted(facts.name);
  if (node.generator) return (body) => expression`$coroutine(${body}, ${name}, ${site})`;
  if (node.type !== "ArrowFunctionExpression") {
    return (body) => expression`$heapFunction(${body}, ${name})`;
  }
  return (body) => expression`$heapArrow(${body}, ${name}${facts.usesThis ? ", () => this" : ""})`;
}

export type Wrapper = (body: ES.Expression) => ES.Expression;

export function wrapFunction(node: FunctionNode, wrapper: Wrapper): ES.Expression {
  const wrapped = wrapper(expression`function* (${joined(node.params, ", ")}) ${node.body}`);
  // A named function expression must find the wrapper under its own name.
  const id = "id" in node && node.id;
  const named = id ? expression`((${id}) => ${id} = ${wrapped})()` : wrapped;
  return standingFor(node, expression`(${named})`);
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
    first.push(statement`static { $wrapMethod(${owner}, ${quoted(keyName(member)!)},
      ($method) => ${wrapper(expression`$method`)}); }`);
    return true;
  });
  body.body = [...(first as ES.StaticBlock[]), ...rest];
}
