import { generate, GENERATOR, type Generator, type State } from "astring";
import type * as ES from "estree";
import type { Program, Span } from "./program.ts";
import { placeOf } from "./syntax.ts";
import { expression, type Template } from "./template.ts";

type Printer = (node: never, state: State) => void;

/** Prints the tree, spelling our own `$names` with a prefix that the sketch does not use. */
export function print(
  tree: ES.BaseNode,
  source: string,
): Pick<Program, "code" | "prefix" | "spans"> {
  let prefix = "$_";
  while (source.includes(prefix)) prefix += "_";

  const spans: Span[] = [];
  const generator: Record<string, Printer> = {};
  const printers: Record<string, Printer> = {
    ...GENERATOR,
    // astring leaves out the brackets that a function needs as a tag.
    TaggedTemplateExpression({ tag, quasi }: ES.TaggedTemplateExpression, state: State) {
      generator.Template(expression`(${tag})${quasi}` as never, state);
    },
    Template({ strings, parts }: Template, state: State) {
      strings.forEach((text, i) => {
        state.write(text.replaceAll("$", () => prefix));
        const part = parts[i] ?? "";
        if (typeof part === "object") generator[part.type](part as never, state);
        else state.write(String(part));
      });
    },
  };

  for (const [type, printer] of Object.entries(printers)) {
    generator[type] = (node: ES.BaseNode, state: State) => {
      const span = { from: state.output.length, to: 0, place: placeOf(node) };
      if (node.loc) spans.push(span);
      printer.call(generator, node as never, state);
      span.to = state.output.length;
    };
  }
  return { code: generate(tree, { generator: generator as Generator, indent: "" }), prefix, spans };
}
