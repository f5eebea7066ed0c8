import type { Card } from "../../../reference/card.ts";
import { cardOf } from "../reference/topics.ts";
import type { Analysis, Name, Value } from "./analysis.ts";
import { childrenOf, itemsOf, type Node } from "./syntax.ts";

/** A name's entry in the reference or, for the sketch's own, what its definition says. */
export function describe(analysis: Analysis, found: Name): Card {
  const { name } = found;
  if ("entry" in found)
    return cardOf(found.entry, found.entry.names.includes(name) ? name : undefined);

  const value = analysis.valueOfName(found);
  if (value?.kind === "entry") return cardOf(value.entry);
  if (value?.kind === "function" || value?.kind === "class") {
    const { definition } = value;
    const words = docstringOf(analysis, definition) || commentAbove(analysis, definition);
    return {
      signatures: [{ name, parameters: parametersOf(analysis, value) }],
      description: words ? { en: words } : undefined,
    };
  }
  const [{ target, source }] = found.bindings;
  const words = source.kind === "value" ? commentAbove(analysis, target) : "";
  return {
    signatures: [{ name, type: typeOf(analysis, value) }],
    description: words ? { en: words } : undefined,
  };
}

function typeOf(analysis: Analysis, value: Value | undefined): string | undefined {
  if (value?.kind === "object") return value.type;
  const name = value?.kind === "instance" && value.definition.getChild("VariableName");
  return name ? analysis.text(name) : undefined;
}

/** Those that a call gives values for, which leaves out a method's `self`. */
function parametersOf(analysis: Analysis, value: Value & { definition: Node }): string[] {
  if (value.kind === "class") {
    const init = analysis.membersOf(value).find(({ name }) => name === "__init__");
    const method = analysis.valueOfName(init);
    return method?.kind === "function" ? parametersOf(analysis, method) : [];
  }
  const list = value.definition.getChild("ParamList");
  return (list ? itemsOf(list) : [])
    .slice(analysis.classOf(value.definition) ? 1 : 0)
    .map((parts) => analysis.parsed.source.slice(parts[0].from, parts.at(-1)!.to));
}

/** Its first paragraph. */
function docstringOf(analysis: Analysis, definition: Node): string {
  const body = definition.getChild("Body");
  const string = body && childrenOf(body)[1]?.firstChild;
  if (string?.name !== "String") return "";
  const text = analysis.text(string).replace(/^\w*("""|'''|"|')([^]*?)\1?$/, "$2");
  return text
    .trim()
    .split(/\n\s*\n/)[0]
    .replace(/\s+/g, " ");
}

/** The `#` lines just above a definition, which is how the course explains its functions. */
function commentAbove({ parsed }: Analysis, node: Node): string {
  const lines = parsed.source
    .slice(0, node.from)
    .split("\n")
    .map((line) => line.trim());
  if (lines.pop() !== "") return "";
  const comment = lines.slice(lines.findLastIndex((line) => !line.startsWith("#")) + 1);
  return comment.map((line) => line.slice(1).trim()).join(" ");
}
