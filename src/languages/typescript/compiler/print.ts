import { generate, GENERATOR, type Generator, type State } from "astring";
import type * as ES from "estree";
import type { CompiledProgram } from "./program.ts";
import { openSpan } from "./spans.ts";
import { placeOf } from "./syntax.ts";
import { expression, type Template } from "./template.ts";

type Printer = (node: never, state: State) => void;

/** Prints the tree, spelling our own `$names` with a prefix that the sketch does not use. */
export function print(
  tree: ES.BaseNode,
  source: string,
): Pick<CompiledProgram, "code" | "prefix" | "spans"> {
  const prefix = findUnusedPrefix(source);

  // A sketch has a few dozen different texts, each of them thousands of times if it is long.
  const spelt = new Map<string, string>();
  const spell = (text: string): string =>
    spelt.get(text) ?? spelt.set(text, text.split("$").join(prefix)).get(text)!;

  const spans: number[] = [];
  const generator: Record<string, Printer> = {};
  const printers: Record<string, Printer> = {
    ...GENERATOR,
    // astring leaves out the brackets that a function needs as a tag.
    TaggedTemplateExpression({ tag, quasi }: ES.TaggedTemplateExpression, state: State) {
      generator.Template(expression`(${tag})${quasi}` as never, state);
    },
    Template({ strings, parts }: Template, state: State) {
      strings.forEach((text, i) => {
        state.write(spell(text));
        const part = parts[i] ?? "";
        if (typeof part === "object") generator[part.type](part as never, state);
        else state.write(String(part));
      });
    },
  };

  for (const [type, printer] of Object.entries(printers)) {
    generator[type] = (node: ES.BaseNode, state: State) => {
      const end = node.loc && openSpan(spans, state.output.length, placeOf(node));
      printer.call(generator, node as never, state);
      if (end) spans[end] = state.output.length;
    };
  }
  const code = generate(tree, { generator: generator as Generator, indent: "" });
  return { code, prefix, spans: new Int32Array(spans) };
}

/** `$_`, or else `$1_`, `$2_` and so on, which no source can make long. */
function findUnusedPrefix(source: string): string {
  const used = new Set(source.match(/\$\d*_/g));
  let prefix = "$_";
  for (let n = 1; used.has(prefix); n++) prefix = `$${n}_`;
  return prefix;
}
