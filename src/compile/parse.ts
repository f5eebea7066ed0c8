import { parse as parseWithBabel, type ParseError } from "@babel/parser";
import type * as ES from "estree";
import { message, type Message, type MessageKey } from "../messages/message.ts";
import type { Place } from "../trace/trace.ts";
import { CompileError } from "./syntax.ts";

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
    const python = findPythonLine(source, index);
    if (python) throw new CompileError(message("syntax.python"), python);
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

const PYTHON_LINE =
  /^(#\s|(def|class|for|while|if|elif|else|try|except)\b[^{;]*:\s*(#.*)?$|import [\w, ]+$|from \w+ import )/;

/** What a Chinese keyboard types in place of the punctuation that code needs. */
const PLAIN_PUNCTUATION: Record<string, string> = {
  ...{ "（": "(", "）": ")", "【": "[", "】": "]", "，": ",", "；": ";", "：": ":", "。": "." },
  ...{ "“": '"', "”": '"', "‘": "'", "’": "'", "！": "!", "？": "?", "《": "<", "》": ">" },
};

/** `import turtle` is only found wanting at the next word, so the line before counts too. */
function findPythonLine(source: string, index: number): Place | undefined {
  const before = source.slice(0, index);
  for (const text of [before.trimEnd(), before]) {
    const from = text.lastIndexOf("\n") + 1;
    const [code] = source.slice(from).split("\n", 1);
    if (PYTHON_LINE.test(code.trim())) {
      return { line: text.split("\n").length, column: 1, from, to: from + code.length };
    }
  }
  return undefined;
}

function explain(error: ParseError, rest: string): Message {
  const plain = PLAIN_PUNCTUATION[rest[0]];
  if (plain) return message("syntax.punctuation", { found: rest[0], plain });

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
