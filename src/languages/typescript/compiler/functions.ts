import { meterParameters } from "./allocations.ts";
import type { Steps } from "./steps.ts";
import { boundNames, type FunctionNode } from "./syntax.ts";
import { expression, joined, statement, temporary } from "./template.ts";

type Entry = NonNullable<ReturnType<Steps["entries"]["get"]>>;

/** Only the first few parameters are searched for a row and a column. */
const LOCATED_PARAMETERS = 6;

/** Makes a function record its call and its return, however it ends. */
export function recordCalls(node: FunctionNode, { record }: Entry, temporaries?: number): void {
  const prologue = [record, ...meterParameters(node.params)].map((code) => statement`${code};`);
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
