// Python's syntax: a whole pasted program, or one piece in a sketch that is otherwise TypeScript.
import { message } from "../../../../messages/message.ts";
import { quoting, remove, rewrite, type SyntaxMistake } from "../finding.ts";
import { findTextsAndComments } from "./scan.ts";

const BLOCK =
  /^[ \t]*(def +[\p{L}_].*|(class|for|while|if|elif|except|with)[ (][^{;?\n]*[:：]|(else|try|except|finally) *[:：][^,\n]*|(for|while|if|elif) +[^ ({\n][^{;?\n]*[:：].*)[ \t\r]*$/mu;
const IMPORT =
  /^[ \t]*(import +[\w.]+( +as +\w+)?( *, *[\w.]+)*|from +[\w.]+ +import .*?);?[ \t\r]*$/m;
const TYPESCRIPT = /[;{]\s*$|\b(let|const|function)\b/m;

/** `code` is the source without its strings and comments. */
export function findPastedPython(source: string, code: string): SyntaxMistake | undefined {
  const [block, imported] = [BLOCK.exec(code), IMPORT.exec(code)];
  const [first] = [block, imported].filter((match) => !!match).sort((a, b) => a.index - b.index);
  if (!first) return undefined;
  const range: SyntaxMistake["range"] = [first.index, first.index + first[0].trimEnd().length];

  const rest = code.replace(new RegExp(IMPORT, "gm"), "");
  if ((rest.trim() && !TYPESCRIPT.test(rest)) || holdsProgram(code))
    return { range, message: message("syntax.python"), language: "python" };
  if (block) return { range, message: message("syntax.pythonBlock") };
  // One Python import at the top of a sketch that is otherwise TypeScript.
  const lineEnd = /^.*\r?\n?/.exec(source.slice(range[0]))![0].length;
  const fix = remove(source, [range[0], range[0] + lineEnd]);
  return { range, message: message("run.noImports"), fix };
}

/** A block beside an import or a `def` is more than a habit, whatever TypeScript is around it. */
function holdsProgram(code: string): boolean {
  const blocks = code.match(new RegExp(BLOCK, "gmu")) ?? [];
  if (IMPORT.test(code)) return blocks.length > 0;
  return blocks.length > 1 && blocks.some((line) => /^\s*def /.test(line));
}

interface Translation {
  pattern: RegExp;
  name?: string;
  better: string;
  /** What follows must look like this for `better` to take its place unchanged. */
  fitsBefore?: RegExp;
}

const ANYTHING = /^/;
const ONE_OPERAND =
  /^(?:[\p{L}\p{N}_$.]|\[[^\]]*\]|\([^()]*\))+\s*(?:[);,?]|&&|\|\||and\b|or\b|$)/u;

const TRANSLATIONS: Translation[] = [
  { pattern: /\[.*\S +for +.+ in .*\]/, name: "[… for … in …]", better: "list.map((item) => …)" },
  { pattern: /\belif\b/, better: "else if", fitsBefore: /^\s*\(/ },
  { pattern: /\bnot +in\b/, better: "!list.includes(item)" },
  { pattern: /(?<=[^\s(] +)is +not\b/, better: "!==", fitsBefore: ANYTHING },
  { pattern: /(?<=[^\s(] +)is(?= +[^\s=])/, better: "===", fitsBefore: ANYTHING },
  { pattern: /(?<![.\w])not +(?=[^\s=])/, better: "!", fitsBefore: ONE_OPERAND },
  { pattern: /(?<=[\p{L}\p{N})\]"] *|^ +)\band\b(?! *=)/u, better: "&&", fitsBefore: ANYTHING },
  { pattern: /(?<=[\p{L}\p{N})\]"] *|^ +)\bor\b(?! *=)/u, better: "||", fitsBefore: ANYTHING },
  { pattern: /\blambda\b(?=[\w ,]*:)/, better: "(x) => …" },
  {
    pattern: /(?<=[\w)\]"] +)(?<!else +)if +[^{;]+ else\b/,
    name: "a if test else b",
    better: "test ? a : b",
  },
  { pattern: /(?<=[\w)\]])\[[^[\]?{"]*:[^[\]]*\]/, name: "list[a:b]", better: "list.slice(a, b)" },
  { pattern: /\bdel(?= +\w)/, better: "list.splice(i, 1)" },
  { pattern: /\braise(?= +\w)/, better: "throw new Error(…)" },
  { pattern: /\bexcept\b/, better: "catch" },
  {
    pattern: /\bfor *\(?(?:(?:let|const) +)?\(?\w+ *, *\w+\)? +(?:in|of)\b/,
    name: "for r, c in",
    better: "for (const [r, c] of list)",
  },
];

/** Looks at the line where the parser stopped. `code` is the source without strings and comments. */
export function findPythonSyntax(
  source: string,
  code: string,
  stop: number,
): SyntaxMistake | undefined {
  const start = source.lastIndexOf("\n", stop - 1) + 1;
  const [line] = code.slice(start).split("\n", 1);
  return (
    findHashComment(source, stop) ??
    findHiddenBracket(source, code, stop) ??
    findFString(source, line, start) ??
    findTranslation(line, start) ??
    findBareHeader(source, line, start)
  );
}

function findHashComment(source: string, stop: number): SyntaxMistake | undefined {
  const hashes = findTextsAndComments(source).filter(({ from }) => source[from] === "#");
  const here = hashes.find(({ from, to }) => from <= stop && stop <= to);
  if (!here) return undefined;
  const range: SyntaxMistake["range"] = [here.from, here.from + 1];
  const changes = hashes.map(({ from }) => ({ from, to: from + 1, insert: "//" }));
  return {
    range,
    message: message("syntax.hashComment"),
    fix: { ...rewrite(range, "//"), changes },
  };
}

/** `print(h // 2)`: the comment has swallowed the closing bracket. */
function findHiddenBracket(source: string, code: string, stop: number): SyntaxMistake | undefined {
  for (const { from, to } of findTextsAndComments(source).reverse()) {
    const comment = source.slice(from, to);
    const divisor = /^\/\/ *([\w.]+) *(?:$|[-+*/%,)\]<>=!])/.exec(comment)?.[1];
    if (from > stop || !divisor) continue;
    const closesMore = comment.split(/[)\]]/).length > comment.split(/[([]/).length;
    const before = code.slice(code.lastIndexOf("\n", from) + 1, from);
    if (!closesMore || !/[\w)\]] *$/.test(before)) continue;
    const dividend = /(?<=(?:[([,=<>]|[\w)\]] *[-+]) *)(?:[\w.]+|\([^()]*\)) *$/.exec(before)?.[0];
    const end = from + comment.indexOf(divisor) + divisor.length;
    const fix =
      dividend &&
      rewrite([from - dividend.length, end], `Math.floor(${dividend.trim()} / ${divisor})`);
    return { range: [from, end], message: message("warning.floorDivision"), fix: fix || undefined };
  }
  return undefined;
}

function findFString(source: string, line: string, start: number): SyntaxMistake | undefined {
  const match = /(?<![.\w])f"{2,}/.exec(line);
  if (!match) return undefined;
  const range: SyntaxMistake["range"] = [
    start + match.index,
    start + match.index + match[0].length,
  ];
  const [opening, closing] = [source[range[0] + 1], source[range[1] - 1]];
  if (opening === "`" || opening !== closing) return undefined;
  const text = source.slice(range[0] + 2, range[1] - 1);
  // Formats such as `{x:.2f}` have no direct equivalent.
  const isPlain = !/`|\{\{|\{[^}]*([:!]|=\})|^["']/.test(text);
  const fix = isPlain ? rewrite(range, `\`${text.replaceAll("{", "${")}\``) : undefined;
  return {
    range,
    message: message("syntax.fString"),
    fix: fix && { ...fix, label: message("fix.template") },
  };
}

function findTranslation(line: string, start: number): SyntaxMistake | undefined {
  const unneeded = /^\s*(global|nonlocal) +\w/.exec(line);
  if (unneeded) {
    const range: SyntaxMistake["range"] = [
      start + line.indexOf(unneeded[1]),
      start + line.trimEnd().length,
    ];
    const label = message("fix.remove", { code: line.trim() });
    const fix = { label, changes: [{ from: range[0], to: range[1], insert: "" }] };
    return { range, message: message("syntax.global", { name: unneeded[1] }), fix };
  }
  for (const { pattern, name, better, fitsBefore } of TRANSLATIONS) {
    const match = pattern.exec(line);
    if (!match) continue;
    const end = match.index + match[0].length;
    const range: SyntaxMistake["range"] = [start + match.index, start + end];
    return {
      range,
      message: quoting("warning.pythonName", { name: name ?? match[0].trim(), better }),
      fix: fitsBefore?.test(line.slice(end)) ? rewrite(range, better) : undefined,
    };
  }
  return undefined;
}

/** `if x > 1 {` and `for i in range(4) {`. */
function findBareHeader(source: string, line: string, start: number): SyntaxMistake | undefined {
  const match = /\b(if|while|for) +([^\s({][^{]*?) *\{/d.exec(line);
  if (!match) return undefined;
  const [from, to] = match.indices![2]!.map((offset) => start + offset);
  const header = source.slice(from, to);
  const loop = match[1] === "for" ? /^(\w+) +(?:in|of) +(.+)/.exec(header) : null;
  // Anything else is more likely a header that has lost one of its brackets.
  const isBalanced = match[2].split("(").length === match[2].split(")").length;
  if (!isBalanced || (match[1] === "for" && !loop)) return undefined;
  const count = loop && /^range\(([^,]+)\)$/.exec(loop[2])?.[1];
  const better = count
    ? `(let ${loop[1]} = 0; ${loop[1]} < ${count}; ${loop[1]}++)`
    : `(${loop ? `const ${loop[1]} of ${loop[2]}` : header})`;
  return {
    range: [from, to],
    message: quoting("syntax.bareHeader", { keyword: match[1], better }),
    fix: rewrite([from, to], better),
  };
}
