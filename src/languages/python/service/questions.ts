import type { Card } from "../../../reference/card.ts";
import type { Hint, Hover, Origin, Questions, Suggestion } from "../../language.ts";
import { Analysis, namesOwnedBy, type Name } from "./analysis.ts";
import { describe } from "./describe.ts";
import { ancestorsOf, childrenOf, keywordOf, splitAt, type Node } from "./syntax.ts";

/** Those that a sketch has use for, which leaves out `async` and `await`. */
const KEYWORDS = `False None True and as assert break case class continue def del elif else except
  finally for from global if import in is lambda match nonlocal not or pass raise return try while
  with yield`.split(/\s+/);

/** Built-ins that are worth completing, but have no entry in the reference. */
const OTHER_BUILTINS = `Exception IndexError KeyError RecursionError TypeError ValueError
  ZeroDivisionError __name__ bin bool chr filter format frozenset isinstance iter next ord pow repr
  super type`.split(/\s+/);

export const QUESTIONS: Questions = {
  findSuggestions,
  describeSuggestion,
  findHover,
  findHint,
  // The run finds Python's warnings.
  findTypeWarnings: () => [],
};

/** All that can stand at `position`, whatever letters are there already. */
function findSuggestions(source: string, position: number): Suggestion[] {
  const { names, keywords = [], builtins = [] } = optionsAt(source, position);
  const taken = new Set(names.map(({ name }) => name));
  const others = (words: string[], origin: Origin): Suggestion[] =>
    words.filter((name) => !taken.has(name)).map((name) => ({ name, origin }));
  return [
    ...names.map((found) => ({ name: found.name, origin: originOf(found) })),
    ...others(keywords, "keyword"),
    ...others(builtins, "standard"),
  ];
}

function originOf(found: Name): Origin {
  if (!("entry" in found)) return "own";
  const index = found.entry.names.indexOf(found.name);
  // A name that the entry lacks was given with `as`.
  return index < 0 ? "own" : index === 0 ? "reference" : "alias";
}

function describeSuggestion(source: string, position: number, name: string): Card | undefined {
  const { analysis, names } = optionsAt(source, position);
  const found = names.find((each) => each.name === name);
  return found && describe(analysis, found);
}

interface Options {
  analysis: Analysis;
  names: Name[];
  keywords?: string[];
  builtins?: string[];
}

function optionsAt(source: string, position: number): Options {
  // One more letter makes a name of whatever is there: of nothing, or of `in` on the way to `input`.
  const analysis = new Analysis(`${source.slice(0, position)}_${source.slice(position)}`);
  const node = analysis.parsed.top.resolveInner(position, 1);
  if (node.name === "PropertyName")
    return {
      analysis,
      names: withoutTyped(analysis.membersOf(analysis.valueOf(node.parent!.firstChild)), node),
    };
  if (node.name !== "VariableName") return { analysis, names: [] };
  if (node.parent!.name === "ImportStatement")
    return { analysis, names: importable(analysis, node) };

  const binding = analysis.bindingAt(node);
  const isNew =
    binding && (binding.source.kind !== "value" || node.parent!.name !== "AssignStatement");
  if (isNew) return { analysis, names: [] };
  const names = withoutTyped(analysis.namesAt(node), node);
  return { analysis, names, keywords: KEYWORDS, builtins: OTHER_BUILTINS };
}

/** A name that is being typed before `=` is not yet one of the sketch's. */
function withoutTyped(names: Name[], node: Node): Name[] {
  return names.filter((found) => "entry" in found || found.bindings[0].target.to !== node.to);
}

/** What can be named at this place in an import. */
function importable(analysis: Analysis, node: Node): Name[] {
  const before = node.prevSibling?.name ?? "";
  if (!["from", "import", "(", ","].includes(before)) return [];
  const [first, module] = childrenOf(node.parent!);
  if (first.name === "import" || before === "from") return namesOwnedBy(["modules"]);
  return analysis.membersOf({ kind: "module", name: analysis.text(module) });
}

/** About the name that the character at `position` is part of. */
function findHover(source: string, position: number): Hover | undefined {
  const analysis = new Analysis(source);
  const node = analysis.parsed.top.resolveInner(position, 1);
  const { name, parent, from, to } = node;
  if (name !== "VariableName" && name !== "PropertyName") return undefined;
  if (parent!.name === "ArgList" && node.nextSibling?.name === "AssignOp") return undefined;
  const imported = parent!.name === "ImportStatement" ? importable(analysis, node) : [];
  const found =
    imported.find((each) => each.name === analysis.text(node)) ?? analysis.resolve(node);
  if (!found) return undefined;
  const card = describe(analysis, found);
  const [{ parameters, type }] = card.signatures;
  return (parameters ?? type ?? card.description) ? { from, to, card } : undefined;
}

/** About the call whose brackets hold `position`. */
function findHint(source: string, position: number): Hint | undefined {
  const analysis = new Analysis(source);
  // A bracket that is still open ends before the spaces that follow its last comma.
  const end = source.slice(0, position).trimEnd().length;
  const list = ancestorsOf(analysis.parsed.top.resolveInner(end, -1)).find(
    ({ name, parent, lastChild, to }) =>
      name === "ArgList" &&
      parent!.name === "CallExpression" &&
      (lastChild!.name !== ")" || end < to),
  );
  const callee = list?.parent!.firstChild;
  const found = callee && analysis.resolve(callee);
  if (!list || !found) return undefined;
  const card = describe(analysis, found);
  if (!card.signatures[0].parameters) return undefined;

  const children = childrenOf(list).slice(1);
  const index = children.filter(({ name, to }) => name === "," && to <= position).length;
  const keyword = keywordOf(splitAt(children, ",")[index]);
  return { from: callee.from, card, argument: keyword ? analysis.text(keyword) : index };
}
