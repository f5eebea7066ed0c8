// Tells code from strings and comments in a sketch that the parser gave up on.

/** A string, a pattern or a comment, with its quotes or its opening mark. */
export interface TextOrComment {
  kind: "text" | "comment";
  from: number;
  to: number;
}

const COMMENT = /(?:[/／]{2}|、、).*|\/\*[^]*?(?:\*\/|$)/y;
const HASH_COMMENT = /[#＃].*/y;
const PRIVATE_NAME = /#[\p{L}_$]/uy;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y;
const TEMPLATE_PART = /(?:\\[^]|\$(?!\{)|[^`\\$])*(?:`|\$\{|$)/y;
/** Plain strings first; then those with a curly quote at either end; then any left open. */
const STRING = new RegExp(
  [
    /"""[^]*?"""|'''[^]*?'''/,
    /"[^"\n“”]*”(?=\s*[,，)）\]】;；+](?:[^"\n]*"[^"\n]*[”"])*[^"\n]*$)/,
    /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/,
    /[“”＂][^“”＂\n]*[”＂]|[“”＂"][^“”＂"\n]*[“”＂"]/,
    /[‘’＇'].*?[‘’＇'](?![a-z])/,
    /["'].*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "my",
);

export function findTextsAndComments(source: string): TextOrComment[] {
  const pieces: TextOrComment[] = [];
  const hasClass = /\bclass\b.*\{/.test(source);
  /** For each open `{`, whether it is a template's `${`. */
  const braces: boolean[] = [];
  let previous = "";

  function endOf(pattern: RegExp, from: number): number | undefined {
    pattern.lastIndex = from;
    return pattern.test(source) ? pattern.lastIndex : undefined;
  }

  function endOfText(from: number): number | undefined {
    const character = source[from];
    if (character === "{") braces.push(false);
    if (character === "`" || (character === "}" && braces.pop())) {
      const to = endOf(TEMPLATE_PART, from + 1) ?? source.length;
      if (source.endsWith("${", to)) braces.push(true);
      return to;
    }
    const mayBePattern = character === "/" && /^[(（,，=:[!&|?{;]?$/.test(previous);
    return endOf(mayBePattern ? PATTERN : STRING, from);
  }

  for (let from = 0; from < source.length;) {
    const isPrivate = hasClass && endOf(PRIVATE_NAME, from);
    const comment = endOf(COMMENT, from) ?? (isPrivate ? undefined : endOf(HASH_COMMENT, from));
    const to = comment ?? endOfText(from);
    if (to) pieces.push({ kind: comment ? "comment" : "text", from, to });
    if (!comment && source[from].trim()) previous = source[from];
    from = to ?? from + 1;
  }
  return pieces;
}

/** The source with comments blanked and strings turned into quotes, all at the same offsets. */
export function codeOnly(source: string, pieces = findTextsAndComments(source)): string {
  let code = "";
  for (const { kind, from, to } of pieces) {
    const cover = source.slice(from, to).replace(/[^\n]/g, kind === "text" ? '"' : " ");
    code += source.slice(code.length, from) + cover;
  }
  return code + source.slice(code.length);
}

/** The patterns that read such code are for lines that people type, and would be slow on far longer ones. */
export const VERY_LONG_LINE = /^.{1000}/m;

/** Whether a string or a comment lacks its end, and so hides code, brackets included. */
export function hasUnendedPiece(source: string): boolean {
  return findTextsAndComments(source).some(({ from, to }) => {
    const text = source.slice(from, to);
    if (text.startsWith("/*")) return !text.endsWith("*/");
    return /^["'`]/.test(text) && !text.slice(1).endsWith(text[0]) && !text.endsWith("${");
  });
}
