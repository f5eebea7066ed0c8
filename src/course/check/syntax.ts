import { parse, type ParseError } from "@babel/parser";
import type * as ES from "estree";
import { walk } from "estree-walker";
import { CourseError } from "../faults.ts";
import { GUARD } from "./watchdog.ts";

export interface Import {
  specifier: string;
  line: number;
}

export function parseModule(path: string, source: string): ES.Program {
  try {
    return parse(source, {
      sourceType: "module",
      ranges: true,
      attachComment: false,
      createImportExpressions: true,
      plugins: [["estree", { classFeatures: true }], "typescript"],
    }).program as unknown as ES.Program;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = error.message.replace(/\.? \(\d+:\d+\)$/, "");
    throw new CourseError(path, `has a syntax error: ${cause}.`, (error as ParseError).loc.line);
  }
}

export function importsOf(path: string, program: ES.Program): Import[] {
  walk(program, {
    enter(node) {
      const callee = node.type === "CallExpression" && node.callee;
      const isRequire = callee && callee.type === "Identifier" && callee.name === "require";
      if (isRequire || node.type === "ImportExpression")
        throw new CourseError(
          path,
          'can import only with `import { … } from "…"`.',
          node.loc!.start.line,
        );
    },
  });
  return program.body.flatMap((node) =>
    "source" in node && node.source
      ? { specifier: `${node.source.value}`, line: node.loc!.start.line }
      : [],
  );
}

/** Turns `while (…) body` into `{ const round = guard(line); while (…) { round(); body } }`, line for line. */
export function guardLoops(source: string, program: ES.Program): string {
  const insertions: [offset: number, text: string][] = [];
  const labelStarts = new Map<ES.Node, number>();
  walk(program, {
    enter(node) {
      const start = labelStarts.get(node) ?? node.range![0];
      if (node.type === "LabeledStatement") labelStarts.set(node.body, start);
      if (!isLoop(node)) return;
      const round = `${GUARD}${start}`;
      insertions.push(
        [start, `{ const ${round} = ${GUARD}(${node.loc!.start.line}); `],
        [node.body.range![0], `{ ${round}(); `],
      );
    },
    leave(node) {
      if (isLoop(node)) insertions.push([node.body.range![1], " }"], [node.range![1], " }"]);
    },
  });
  return insertions
    .sort(([a], [b]) => a - b)
    .reduceRight((code, [at, text]) => code.slice(0, at) + text + code.slice(at), source);
}

function isLoop(node: ES.Node): node is ES.Node & { body: ES.Statement } {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}
