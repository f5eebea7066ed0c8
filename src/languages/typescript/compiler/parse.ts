import { parse as parseWithBabel, type ParseError, type ParserOptions } from "@babel/parser";
import type * as ES from "estree";
import { walk } from "estree-walker";
import { message, type Message, type MessageKey } from "../../../messages/message.ts";
import { explainUnparsed } from "../warnings/unparsed/explain.ts";
import { CompileError, copyTree, placeFinder, placeOf } from "./syntax.ts";

const OPTIONS: ParserOptions = {
  strictMode: true,
  ranges: true,
  attachComment: false,
  createParenthesizedExpressions: true,
  createImportExpressions: true,
  // Parsed only so that they can be refused in our own words.
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  plugins: [["estree", { classFeatures: true }], "typescript"],
};

export function parse(source: string): ES.Program {
  try {
    // Babel's own nodes inherit a key, which makes each of the ten walks over them slow.
    return copyTree(parseWithBabel(source, OPTIONS).program as unknown as ES.Program);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { line, column, index } = (error as ParseError).loc;
    const mistake = explainUnparsed(source, index, findStop);
    if (mistake) {
      const place = placeFinder(source)(...mistake.range);
      throw new CompileError(mistake.message, place, mistake.fix, mistake.language);
    }
    throw new CompileError(explain(error as ParseError, source.slice(index)), {
      line,
      column: column + 1,
      from: index,
      to: Math.min(index + 1, source.length),
    });
  }
}

function findStop(source: string): number {
  try {
    parseWithBabel(source, OPTIONS);
    return Infinity;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return (error as ParseError).loc.index;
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
  InvalidLhsBinding: "syntax.badTarget",
  InvalidParenthesizedAssignment: "syntax.badTarget",
  NumberIdentifier: "syntax.nameAfterNumber",
  StrictOctalLiteral: "syntax.leadingZero",
  ParamDupe: "syntax.sameParameter",
  UnexpectedKeyword: "syntax.reservedWord",
  UnexpectedReservedWord: "syntax.reservedWord",
  UnexpectedLexicalDeclaration: "syntax.needsBraces",
  StrictFunction: "syntax.needsBraces",
  UnexpectedTokenUnaryExponentiation: "syntax.signedPower",
  InvalidCoverInitializedName: "syntax.equalsInObject",
  UnterminatedRegExp: "syntax.straySlash",
  MalformedRegExpFlags: "syntax.straySlash",
  InvalidEscapeSequence: "syntax.backslash",
  StrictNumericEscape: "syntax.backslash",
  ImportMetaOutsideModule: "run.noImports",
};

/** Babel's own words are never shown, since they are in English only. */
function explain(error: ParseError, rest: string): Message {
  const found = /^(?:[\p{L}\p{N}_$]+|\S)/u.exec(rest.trimStart())?.[0];
  const key = KEY_BY_REASON[error.reasonCode];
  if (key) return message(key, { found: found ?? "" });
  if (found === undefined) return message("syntax.endsEarly");
  const expected = /^Unexpected token, expected "(.+)"/.exec(error.message)?.[1];
  if (expected) return message("syntax.expected", { found, expected });
  return message(/^Unexpected/.test(error.message) ? "syntax.unexpected" : "syntax.other", {
    found,
  });
}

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
