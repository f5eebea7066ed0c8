// Variables that are shared, doubled or fixed where the student did not mean them to be.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Fix } from "../../../trace/trace.ts";
import type { Binding, Code } from "./analysis/code.ts";
import { callsIn, callsReachedFrom, loopVariable } from "./analysis/flow.ts";
import { ownFunction } from "./analysis/origins.ts";
import { contains } from "./analysis/tree.ts";
import { isFilled } from "./analysis/usage.ts";
import { add, remove, rewrite, type Finding } from "./finding.ts";
import { API_NAMES } from "./sketch-names.ts";

/** A loop's counter, shared with other functions or calls, that a call from the loop's body resets. */
export function* sharedCounter(code: Code): Iterable<Finding> {
  for (const loop of code.all("ForStatement", "ForOfStatement", "WhileStatement")) {
    const owner = code.functionAround(loop);
    const counter = counterOf(code, loop);
    const binding = code.bindingOf(counter);
    if (!counter || !binding || contains(owner ?? loop, binding.id)) continue;
    // Each round of `for … of` sets it afresh, so only a use after the call can go wrong.
    const isReadAfter = (call: ES.Node): boolean =>
      binding.reads.some((read) => contains(loop, read) && read.range![0] > call.range![1]);
    const resets = ({ callee }: ES.CallExpression): boolean => {
      const called = ownFunction(code, callee);
      return !!called && binding.writes.some((id) => contains(called, id) && code.isStoredIn(id));
    };
    const isReset = callsIn(code, loop.body)
      .filter((call) => loop.type !== "ForOfStatement" || isReadAfter(call))
      .some((call) => callsReachedFrom(code, call).some(resets));
    if (!isReset) continue;
    const isOnlyForLoop = binding.reads.every(
      (read) => code.functionAround(read) !== owner || contains(loop, read),
    );
    yield {
      at: counter,
      message: message("warning.sharedCounter", { name: binding.name }),
      fix: isOnlyForLoop ? add(counter.range![0], "let ") : undefined,
    };
  }
}

function counterOf(
  code: Code,
  loop: ES.ForStatement | ES.ForOfStatement | ES.WhileStatement,
): ES.Node | undefined {
  if (loop.type === "ForOfStatement") return loopVariable(loop);
  if (loop.type === "ForStatement")
    return loop.init?.type === "AssignmentExpression" ? loop.init.left : undefined;
  const tested = loop.test.type === "BinaryExpression" ? code.bindingOf(loop.test.left) : undefined;
  return tested?.writes.find((write) => {
    const statement = code.parentOf(code.parentOf(write));
    return code.isStoredIn(write) && code.statementsAfter(statement, 1)[0] === loop;
  });
}

/** `let seen = …` that hides an outer `seen`, and whose own value nothing ever uses. */
export function* secondVariable(code: Code): Iterable<Finding> {
  for (const { name, id, declarer, scope, reads } of code.bindings) {
    if (declarer.type !== "VariableDeclarator" || !declarer.init || declarer.id !== id) continue;
    const outer = scope === code.program ? undefined : code.lookUp(name, scope);
    if (!outer || ownFunction(code, outer.id) || scope.type === "ForStatement") continue;
    const isOnlyFilled = (read: ES.Node): boolean =>
      contains(declarer, read) || isFilled(code, read);
    if (!reads.every(isOnlyFilled)) continue;

    const declaration = code.parentOf(declarer) as ES.VariableDeclaration;
    const fix = remove(code.source, [declaration.range![0], id.range![0]]);
    fix.changes.push(...(makeChangeable(code, outer)?.changes ?? []));
    fix.changes.sort((a, b) => a.from - b.from);
    const isPlain = declaration.declarations.length === 1 && code.text(id) === name;
    yield {
      at: declaration,
      message: message("warning.secondVariable", { name, keyword: declaration.kind }),
      fix: isPlain ? fix : undefined,
      explains: { node: declarer, errors: ["run.tooEarly", "run.somethingTooEarly"] },
    };
  }
}

function makeChangeable(code: Code, { declarer }: Binding): Fix | undefined {
  const declaration = code.parentOf(declarer);
  if (
    declarer.type !== "VariableDeclarator" ||
    (declaration as ES.VariableDeclaration).kind !== "const"
  )
    return undefined;
  const [from] = declaration.range!;
  return rewrite([from, from + "const".length], "let");
}

export function* changedConstant(code: Code): Iterable<Finding> {
  const changeOf = (write: ES.Node): ES.Node =>
    code.closest(write, ({ type }) => /^(Assignment|Update)Ex|^For/.test(type))!;

  // Our own names are constants too, which the student did not declare.
  for (const id of code.globals) {
    if (!API_NAMES.has(id.name) || !(code.isStoredIn(id) || code.isUpdated(id))) continue;
    const node = changeOf(id);
    yield {
      at: node,
      message: message("run.readOnly", { name: id.name }),
      explains: { node, errors: ["run.constant"] },
      isOnlyExplanation: true,
    };
  }
  for (const binding of code.bindings) {
    const fix = makeChangeable(code, binding);
    for (const write of fix ? binding.writes.slice(1) : []) {
      const node = changeOf(write);
      yield {
        at: node,
        message: message("warning.changedConstant", { name: binding.name }),
        fix,
        explains: { node, errors: ["run.constant"] },
      };
    }
  }
}
