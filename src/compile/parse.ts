import { parse as parseWithBabel, type ParseError } from "@babel/parser";
import type * as ES from "estree";
import { message, type Message, type MessageKey } from "../messages/message.ts";
import { CompileError, placeFinder } from "./syntax.ts";
import { explainUnparsed } from "./traps/unparsed/explain.ts";

export function parse(source: string): ES.Program {
  try {
    const file = parseWithBabel(source, {
      strictMode: true,
      ranges: true,
      attachComment: false,
      createParenthesizedExpressions: true,
      createImportExpressions: true,
      // Parsed only so that they can be refused in our own words.
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      plugins: [["estree", { classFeatures: true }], "typescript"],
    });
    return file.program as unknown as ES.Program;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { line, column, index } = (error as ParseError).loc;
    const slip = explainUnparsed(source, index);
    if (slip) throw new CompileError(slip.message, placeFinder(source)(...slip.range), slip.fix);
    throw new CompileError(explain(error as ParseError, source.slice(index)), {
      line,
      column: column + 1,
      from: index,
      to: Math.min(index + 1, source.length),
    });
  }
}

const KEY_BY_REASON: Record<string, MessageKey> = {
  UnterminatedString: "syntax.openString",
  UnterminatedTemplate: "syntax.openString",
  UnterminatedComment: "syntax.openComment",
  VarRedeclaration: "syntax.declaredTwice",
  MissingSemicolon: "syntax.runOn",
  IllegalReturn: "syntax.strayReturn",
  IllegalBreakContinue: "syntax.strayBreak",
  DeclarationMissingInitializer: "syntax.noValue",
  InvalidLhs: "syntax.badTarget",
  ImportMetaOutsideModule: "run.noImports",
};

function explain(error: ParseError, rest: string): Message {
  const found = /^(?:[\p{L}\p{N}_$]+|\S)/u.exec(rest.trimStart())?.[0];
  const key = KEY_BY_REASON[error.reasonCode];
  if (key) return message(key, { found: found ?? "" });
  if (found === undefined) return message("syntax.endsEarly");
  if (/^Unexpected (token|character|keyword)/.test(error.message)) {
    const expected = /expected "(.+)"/.exec(error.message)?.[1];
    return expected
      ? message("syntax.expected", { found, expected })
      : message("syntax.unexpected", { found });
  }
  return message("syntax.other", { text: error.message.replace(/ \(\d+:\d+\)$/, "") });
}
