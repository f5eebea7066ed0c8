import type { Token } from "marked";

/** Splits tokens into parts: each outermost `<details>` is one, and so is each token outside them. */
export function groupFolds(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (depth > 0) parts.at(-1)!.push(token);
    else parts.push([token]);
    depth = Math.max(0, depth + depthChange(token));
  }
  return parts;
}

export function depthChange(token: Token): number {
  if (token.type === "code") return 0;
  const markup = token.raw.replace(/`[^`]*`|<!--.*?-->/gs, "");
  return markup.split(/<details\b/i).length - markup.split(/<\/details>/i).length;
}

/** Leaves out some tokens, the folds round them, and a heading right above, which announces them. */
export function leaveOut(tokens: Token[], isLeftOut: (token: Token) => boolean): Token[] {
  const parts = groupFolds(tokens);
  const isKept = (part: Token[], i: number): boolean =>
    !(part[0].type === "heading" ? parts[i + 1] : part)?.some(isLeftOut);
  return parts.filter(isKept).flat();
}
