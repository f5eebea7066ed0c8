// What a watched sketch gains, so that it tells the log what each call is given and gives back.
import type * as ES from "estree";
import { placeOf, type FunctionNode } from "./syntax.ts";
import { expression, joined, statement } from "./template.ts";

interface Logging {
  /** Goes before the call is recorded. */
  binding: ES.Statement[];
  /** Goes right after. */
  log: ES.Expression;
}

/** Also makes the function report its result when it runs off its end. */
export function logCalls(node: FunctionNode, usesThis: boolean): Logging {
  (node.body as ES.BlockStatement).body.push(statement`$logResult(void 0);`);
  const binding = node.params.some(isTakenApart) ? [bindInBody(node)] : [];
  const given = joined(node.params.map(targetOf), ", ");
  return { binding, log: expression`$beginCall() && $logGiven(${`${usesThis}`}, [${given}])` };
}

function targetOf(param: ES.Pattern): ES.Pattern {
  return param.type === "AssignmentPattern" ? param.left : param;
}

function isTakenApart(param: ES.Pattern): boolean {
  const target = param.type === "RestElement" ? param.argument : targetOf(param);
  return target.type !== "Identifier";
}

/** `([head, ...tail]) => …` has no name for its whole argument, so it is given one. */
function bindInBody(node: FunctionNode): ES.Statement {
  const original = node.params;
  const names = original.map((_, n) => expression`$argument${n}` as ES.Pattern);
  node.params = original.map((param, n): ES.Pattern => {
    if (param.type === "RestElement") return { ...param, argument: names[n] };
    // A default must stay one, or the function's `length` would change.
    if (param.type !== "AssignmentPattern") return names[n];
    return { type: "AssignmentPattern", left: names[n], right: expression`void 0` };
  });
  const declarations = original.map((param, n) => {
    if (param.type === "RestElement") return expression`${param.argument} = ${names[n]}`;
    if (param.type !== "AssignmentPattern") return expression`${param} = ${names[n]}`;
    return expression`${param.left} = ${names[n]} = ${names[n]} === void 0 ? ${param.right} : ${names[n]}`;
  });
  return statement`var ${joined(declarations, ", ")};`;
}

/** Makes a call expression say where it is, just before its call begins. */
export function noteOrigin(call: ES.CallExpression): void {
  if (!call.loc) return;
  const { from, to } = placeOf(call);
  const last = call.arguments.at(-1);
  if (!last || last.type === "SpreadElement")
    call.arguments.push(expression`...$callAt(${from}, ${to}, [])`);
  else call.arguments.splice(-1, 1, expression`$callAt(${from}, ${to}, ${last})`);
}
