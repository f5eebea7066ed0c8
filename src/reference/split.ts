/** Splits code at each `separator` that is outside all brackets and double quotes. */
export function splitOutsideBrackets(code: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of code.matchAll(/"[^"]*"|[^]/g)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    if (token === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
