import { message } from "../../../messages/message.ts";
import { remove } from "../fixes.ts";
import type { Slip } from "./slip.ts";

const BLOCK =
  /^[ \t]*(def +[\p{L}_].*|(class|for|while|if|elif|except|with)[ (][^{;?\n]*[:：]|(else|try|except|finally) *[:：][^,\n]*|(for|while|if|elif) +[^ ({\n][^{;?\n]*[:：].*)[ \t\r]*$/mu;
const IMPORT =
  /^[ \t]*(import +[\w.]+( +as +\w+)?( *, *[\w.]+)*|from +[\w.]+ +import .*?);?[ \t\r]*$/m;
const TYPESCRIPT = /[;{]\s*$|\b(let|const|function)\b/m;

/** `code` is the source without its strings and comments. */
export function findPastedPython(source: string, code: string): Slip | undefined {
  const [block, imported] = [BLOCK.exec(code), IMPORT.exec(code)];
  const [first] = [block, imported].filter((match) => !!match).sort((a, b) => a.index - b.index);
  if (!first) return undefined;
  const range: Slip["range"] = [first.index, first.index + first[0].trimEnd().length];

  const rest = code.replace(new RegExp(IMPORT, "gm"), "");
  if (block || (rest.trim() && !TYPESCRIPT.test(rest)))
    return { range, message: message("syntax.python") };
  // One line of habit at the top of a sketch that is otherwise TypeScript.
  const lineEnd = /^.*\r?\n?/.exec(source.slice(range[0]))![0].length;
  const fix = remove(source, [range[0], range[0] + lineEnd]);
  return { range, message: message("run.noImports"), fix };
}
