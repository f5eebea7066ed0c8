import type * as ES from "estree";
import { walk } from "estree-walker";
import { meterAllocation, meterParameters, meterTextRead } from "./allocations.ts";
import { logCalls, noteOrigin } from "./call-values.ts";
import {
  callOnHeap,
  callsBracketedChain,
  isUsedAsReference,
  linksOf,
  lowerChain,
} from "./calls.ts";
import type { Plan } from "./plan.ts";
import type { CheckInserter } from "./runtime-checks.ts";
import type { AddedSteps } from "./steps.ts";
import type { Survey } from "./survey.ts";
import { boundNames, isFunction, withPositionOf, type FunctionNode } from "./syntax.ts";
import { expression, joined, statement, temporary } from "./template.ts";
import { wrapFunction, wrapMethods, wrapperOf, type Wrapper } from "./wrappers.ts";

interface Options {
  survey: Survey;
  plan: Plan;
  steps: AddedSteps;
  inserter: CheckInserter;
  /** Present in a run that is watched, whose calls are logged. */
  watched?: Set<number>;
}

/** Rewrites functions and their calls as planned, and meters what can allocate a lot at once. */
export function instrument(program: ES.Program, options: Options): void {
  const { survey, plan, steps, inserter, watched } = options;
  const path: ES.Node[] = [];
  const temporaries = new Map<FunctionNode, number>();
  const heapCalls = new Set<ES.Node>();
  const methodWrappers = new Map<ES.Node, Wrapper>();

  /** The heap function whose body this is. Parameters and class members cannot `yield`. */
  function findHeapOwner(): FunctionNode | undefined {
    const at = path.findLastIndex((node) => isFunction(node) || node.type === "ClassBody");
    const owner = path[at] as FunctionNode;
    return plan.onHeap.has(owner) && path[at + 1] === owner.body ? owner : undefined;
  }

  function newTemporary(): ES.Expression {
    const owner = findHeapOwner()!;
    const count = temporaries.get(owner) ?? 0;
    temporaries.set(owner, count + 1);
    return temporary(count);
  }

  function rewriteFunction(node: FunctionNode, parent: ES.Node): ES.Node {
    const facts = survey.functions.get(node)!;
    const { site, capture } = steps.callSites.get(node)!;
    const isOnHeap = plan.onHeap.has(node);
    if (!node.generator) {
      // Both read the parameters as the student wrote them, which logging may change.
      const charges = meterParameters(node.params);
      const locals = isOnHeap ? declareLocals(node, temporaries.get(node) ?? 0) : [];
      const { binding = [], log } = watched ? logCalls(node, facts.usesThis) : {};
      const first = [expression`$enter(${site})`, log, capture, ...charges];
      const entry = first.flatMap((code) => (code ? statement`${code};` : []));
      recordReturn(node, [...binding, ...entry, ...locals]);
    }
    if (!isOnHeap && !(node.generator && facts.canWrap)) return node;

    const wrapper = wrapperOf(node, facts, site);
    if (parent.type === "MethodDefinition") {
      methodWrappers.set(node, wrapper);
      return node;
    }
    if (parent.type === "Property") parent.method = false;
    return wrapFunction(node, wrapper);
  }

  function rewrite(node: ES.Node, parent: ES.Node): ES.Node {
    if (isFunction(node)) return rewriteFunction(node, parent);
    if (watched?.size && node.type === "CallExpression") noteOrigin(node);
    if (heapCalls.has(node)) return callOnHeap(node as ES.SimpleCallExpression, newTemporary);
    switch (node.type) {
      case "Identifier":
        return meterTextRead(node, parent, survey);
      case "ClassBody":
        wrapMethods(node, methodWrappers);
        break;
      case "CatchClause":
        reportCatch(node);
        break;
      case "ReturnStatement":
        if (watched) node.argument = expression`$logResult(${node.argument ?? "void 0"})`;
        break;
      case "YieldExpression":
        if (!node.delegate || !survey.functions.get(path.findLast(isFunction)!)!.canWrap) break;
        node.delegate = false;
        node.argument = withPositionOf(node, expression`$delegate(${node.argument!})`);
    }
    return meterAllocation(node, survey.usesBigInt);
  }

  const unlowered = new Set<ES.Node>();
  walk(program, {
    enter(node) {
      path.push(node);
      if (node.type === "ChainExpression" && findHeapOwner()) {
        const links = linksOf(node);
        const calls = links.filter((link) => link.type === "CallExpression");
        const canLower = !isUsedAsReference(path) && !calls.some(callsBracketedChain);
        if (canLower && !calls.every(plan.isDirect)) this.replace(lowerChain(node, newTemporary));
        else links.forEach((link) => unlowered.add(link));
      }
      if (node.type !== "CallExpression" || unlowered.has(node)) return;
      if (findHeapOwner() && !plan.isDirect(node) && !callsBracketedChain(node))
        heapCalls.add(node);
    },
    leave(node, parent) {
      path.pop();
      inserter.guardOperands(node);
      const rewritten = inserter.guardValue(node, rewrite(node, parent!));
      if (rewritten !== node) this.replace(rewritten);
    },
  });
}

/** Shows the runtime what was caught, since a sketch may not go on past a limit. */
function reportCatch(clause: ES.CatchClause): void {
  const param = (clause.param ??= expression`$error` as ES.Pattern);
  const isTakenApart = param.type === "ObjectPattern" || param.type === "ArrayPattern";
  clause.body.body.unshift(statement`$caught(${isTakenApart ? "" : param});`);
}

/** Only the first few parameters are searched for a row and a column. */
const LOCATED_PARAMETERS = 6;

/** What a heap function needs first: scratch variables, and a look at its arguments for the thread. */
function declareLocals(node: FunctionNode, temporaries: number): ES.Statement[] {
  const names = Array.from({ length: temporaries }, (_, n) => temporary(n));
  const params = node.params.flatMap(boundNames).slice(0, LOCATED_PARAMETERS);
  return [
    statement`let ${joined([expression`$value`, ...names], ", ")};`,
    statement`$locate(${joined(params, ", ")});`,
  ];
}

/** Makes a function record its return, however it ends. */
function recordReturn(node: FunctionNode, prologue: ES.Statement[]): void {
  const guarded = statement`try ${node.body}
    catch ($error) { throw $unwind($error); } finally { $leave(); }`;
  node.body = { type: "BlockStatement", body: [...prologue, guarded] };
}
