import type * as ES from "estree";
import { walk } from "estree-walker";
import { message } from "../../../messages/message.ts";
import { RETURN, type Site } from "../../../trace/trace.ts";
import { declaredIn, localsAt } from "./scopes.ts";
import { costOf } from "./step-cost.ts";
import type { Survey } from "./survey.ts";
import { CompileError, isFunction, placeOf, type FunctionNode } from "./syntax.ts";
import { expression, joined, quoted, statement } from "./template.ts";

export interface AddedSteps {
  sites: Site[];
  /** For each function, the site of its calls and, if that is watched, what offers its variables. */
  callSites: Map<FunctionNode, { site: number; capture?: ES.Expression }>;
}

/**
 * Makes the sketch record a step before each statement and each round of a loop. At `watched`
 * sites it also offers its variables. Sites are numbered the same whatever is watched.
 */
export function addSteps(
  program: ES.Program,
  { functions }: Survey,
  watched?: Set<number>,
): AddedSteps {
  const sites: Site[] = [];
  const callSites: AddedSteps["callSites"] = new Map();
  const path: ES.Node[] = [];

  function addSite(node: ES.Node, extra?: Partial<Site>): number {
    if (sites.length === RETURN) {
      throw new CompileError(message("limit.statements"), placeOf(node));
    }
    return sites.push({ ...placeOf(node), ...extra }) - 1;
  }

  function captureAt(site: number): ES.Expression | undefined {
    if (!watched?.has(site)) return undefined;
    return expression`$isWatched() && $capture(${readersOf(localsAt(path))})`;
  }

  function stepAt(node: ES.Node, work: (ES.Node | null | undefined)[], loop?: true): ES.Expression {
    const site = addSite(node, loop && { loop });
    const [step, capture] = [expression`$step(${site}, ${costOf(work)})`, captureAt(site)];
    return capture ? expression`(${step}, ${capture})` : step;
  }

  function withSteps(statements: ES.Statement[]): ES.Statement[] {
    return statements.flatMap((node) => {
      let inner = node;
      while (inner.type === "LabeledStatement") inner = inner.body;
      if (!inner.loc || WITHOUT_OWN_STEP.has(inner.type)) return [node];
      const step = stepAt(inner, [inner]);
      if (inner.type === "ThrowStatement") {
        inner.argument = expression`$raise((${inner.argument}), ${sites.length - 1})`;
      }
      return [statement`${step};`, node];
    });
  }

  const globals = readersOf(declaredIn(program));
  walk(program, {
    enter(node) {
      path.push(node);
      if (isFunction(node)) {
        const site = addSite(node, { call: functions.get(node)!.name });
        callSites.set(node, { site, capture: captureAt(site) });
      }
      switch (node.type) {
        case "Program":
        case "BlockStatement":
        case "StaticBlock":
          node.body = withSteps(node.body as ES.Statement[]);
          break;
        case "SwitchCase":
          node.consequent = withSteps(node.consequent);
          break;
        case "WhileStatement":
        case "DoWhileStatement": {
          const header = node.type === "WhileStatement" ? node : node.test;
          node.test = expression`(${stepAt(header, [node.test], true)}, ${node.test})`;
          break;
        }
        case "ForStatement": {
          const step = stepAt(node, [node.test, node.update], true);
          node.update = expression`(${step}, ${node.update ?? 0})`;
          break;
        }
        case "ForInStatement":
        case "ForOfStatement":
          node.body = statement`{ ${stepAt(node, [node.left], true)}; ${node.body} }`;
      }
    },
    leave() {
      path.pop();
    },
  });
  program.body.unshift(statement`$expose(${globals});`);
  return { sites, callSites };
}

const WITHOUT_OWN_STEP = new Set<string>([
  "BlockStatement",
  "EmptyStatement",
  "FunctionDeclaration",
  "TryStatement",
  "WhileStatement",
  "DoWhileStatement",
]);

function readersOf(names: string[]): ES.Expression {
  const readers = names.map((name) => `[${quoted(name)}, () => ${name}]`);
  return expression`[${joined(readers, ", ")}]`;
}
