import { findKeyboardSlip } from "./keyboard.ts";
import { findMisspeltKeyword, type FindStop } from "./misspelt-keyword.ts";
import { findPastedPython } from "./pasted-python.ts";
import { findPythonSyntax } from "./python-syntax.ts";
import { codeOnly } from "./scan.ts";
import type { Slip } from "./slip.ts";

/** The patterns here are for lines that people type, and would be slow on far longer ones. */
const VERY_LONG_LINE = /^.{1000}/m;

/** The likeliest reason, if it is a known one, why the parser stopped at an offset. */
export function explainUnparsed(
  source: string,
  stop: number,
  findStop: FindStop,
): Slip | undefined {
  if (VERY_LONG_LINE.test(source)) return undefined;
  const code = codeOnly(source);
  return (
    findPastedPython(source, code) ??
    findKeyboardSlip(source) ??
    findPythonSyntax(source, code, stop) ??
    findMisspeltKeyword(source, code, stop, findStop)
  );
}
