import type * as ES from "estree";

/** Text and numbers are printed as they are; nodes are printed as code. */
type Part = ES.BaseNode | string | number;

/** Code of our own with the student's nodes inside. `$name` in `strings` is a name of ours. */
export interface Template extends ES.BaseNode {
  type: "Template";
  strings: readonly string[];
  parts: Part[];
}

function template(strings: readonly string[], parts: Part[]): unknown {
  return { type: "Template", strings, parts } satisfies Template;
}

/** The printer adds no brackets, so the text must bring any that its place needs. */
export function expression(strings: TemplateStringsArray, ...parts: Part[]): ES.Expression {
  return template(strings, parts) as ES.Expression;
}

export function statement(strings: TemplateStringsArray, ...parts: Part[]): ES.Statement {
  return template(strings, parts) as ES.Statement;
}

export function joined(parts: Part[], separator: string): ES.BaseNode {
  const strings = ["", ...parts.map((_, i) => (i < parts.length - 1 ? separator : ""))];
  return template(strings, parts) as ES.BaseNode;
}

/** What is inside the student's brackets, if the node is a pair of them. */
export function unbracketed(node: ES.Node): ES.Node {
  const { strings, parts } = node as unknown as Partial<Template>;
  return strings?.join("") === "()" ? unbracketed(parts![0] as ES.Node) : node;
}

/** The nth scratch variable of the enclosing function. */
export function temporary(n: number): ES.Expression {
  return expression`$temporary${n}`;
}

export function quoted(text: string): string {
  return JSON.stringify(text);
}
