import type * as ES from "estree";
import { walk } from "estree-walker";
import { message, type MessageKey } from "../../../messages/message.ts";
import { CompileError, placeOf } from "./syntax.ts";

/** Throws at the first thing that parses, but that a sketch cannot use. */
export function checkSupported(program: ES.Program): void {
  walk(program, {
    enter(node) {
      if ("declare" in node && node.declare) return this.skip();
      const key = findRefusal(node);
      if (key) throw new CompileError(message(key), placeOf(node));
    },
  });
}

function findRefusal(node: ES.Node): MessageKey | undefined {
  const type: string = node.type;
  if (/^(TS)?Import(?!Type)/.test(type)) return "run.noImports";
  if (/^(TS)?Export/.test(type)) return "run.noExports";
  if (type === "TSModuleDeclaration") return "run.noNamespaces";
  if (type === "AwaitExpression" || ("async" in node && node.async)) return "run.noAsync";
  if (node.type === "ForOfStatement" && node.await) return "run.noAsync";
  if ("regex" in node && node.value === null) return "syntax.badPattern";
  return undefined;
}
