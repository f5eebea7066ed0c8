// Works out what a name means from the text alone. Where that cannot be told, it gives nothing.
import { FIRST_ARGUMENT, type Entry, type Owner } from "../reference/entry.ts";
import { ENTRIES, MODULES } from "../reference/topics.ts";
import { findBindings, isSame, keyOf, scopesAround, type Binding } from "./bindings.ts";
import {
  ancestorsOf,
  childrenOf,
  itemsOf,
  keywordOf,
  parse,
  textOf,
  type Node,
  type Parsed,
} from "./syntax.ts";

/** A name that can be used somewhere: from the reference, or the sketch's own with all that binds it. */
export type Name = { name: string; entry: Entry } | { name: string; bindings: Binding[] };

export type Value =
  | { kind: "module"; name: string }
  /** `item` is what indexing it gives. */
  | { kind: "object"; type: string; item?: Value }
  | { kind: "entry"; entry: Entry }
  /** The sketch's own. An instance's definition is its class. */
  | { kind: "function" | "class" | "instance"; definition: Node };

/** The owners of each type's members. */
const TYPES = new Map<string, Owner[]>([
  ["Turtle", ["turtle", "Turtle"]],
  ["Screen", ["screen", "Screen"]],
  ...(
    ["Shape", "Vec2D", "Board", "Maze", "list", "tuple", "deque", "set", "dict", "str"] as const
  ).map((type): [string, Owner[]] => [type, [type]]),
]);

const LITERALS: Record<string, string | undefined> = {
  String: "str",
  FormatString: "str",
  ContinuedString: "str",
  ArrayExpression: "list",
  ArrayComprehensionExpression: "list",
  TupleExpression: "tuple",
  SetExpression: "set",
  SetComprehensionExpression: "set",
  DictionaryExpression: "dict",
  DictionaryComprehensionExpression: "dict",
};

/** One question follows only so many expressions, so that no sketch can hold up the page. */
const MOST_STEPS = 500;
const MOST_DEPTH = 50;
const MOST_CALLS = 20;

export function namesOwnedBy(owners: Owner[] = []): Name[] {
  return ENTRIES.filter(({ owner }) => owners.includes(owner)).flatMap((entry) =>
    entry.names.map((name) => ({ name, entry })),
  );
}

const BUILTINS = namesOwnedBy(["builtins"]);

export class Analysis {
  readonly parsed: Parsed;
  /** By the key of the node that is bound. */
  readonly #bindings: Map<string, Binding>;
  /** By the key of the scope. */
  readonly #scopes: Map<string, Binding[]>;
  readonly #names = new Map<string, Name[]>();
  /** By the last name before the brackets. */
  #calls: Map<string, Node[]> | undefined;
  /** The keys of the expressions that are being worked out. */
  readonly #open = new Set<string>();
  #steps = 0;

  constructor(source: string) {
    this.parsed = parse(source);
    const bindings = findBindings(this.parsed);
    this.#bindings = new Map(bindings.map((each) => [keyOf(each.target), each]));
    this.#scopes = groupBy(bindings, ({ scope }) => keyOf(scope));
  }

  /** Where this very node gives a name its value. */
  bindingAt(node: Node): Binding | undefined {
    return this.#bindings.get(keyOf(node));
  }

  text(node: Node): string {
    return textOf(this.parsed, node);
  }

  /** All that a plain name can mean at a node. */
  namesAt(node: Node): Name[] {
    return withoutHidden(this.#visibleFrom(node));
  }

  /** What can follow a value and a dot. */
  membersOf(value: Value | undefined): Name[] {
    if (value?.kind === "module") return namesOwnedBy(MODULES.get(value.name));
    if (value?.kind === "object") return namesOwnedBy(TYPES.get(value.type));
    if (value?.kind !== "class" && value?.kind !== "instance") return [];
    const { definition } = value;
    const attributes = this.#remembered(`self ${keyOf(definition)}`, () =>
      this.#findAttributes(definition),
    );
    const inherited = this.#once(definition, () => this.membersOf(this.#baseOf(definition))) ?? [];
    return withoutHidden([...this.#namesIn(definition), ...attributes, ...inherited]);
  }

  /** What a variable's name, or a name after a dot, refers to. */
  resolve(node: Node): Name | undefined {
    if (node.name === "MemberExpression") return this.resolve(node.lastChild!);
    const declared = this.bindingAt(node);
    let names: Name[] = [];
    if (declared) names = this.#namesIn(declared.scope);
    else if (node.name === "VariableName") names = this.#visibleFrom(node);
    else if (node.name === "PropertyName")
      names = this.membersOf(this.valueOf(node.parent!.firstChild!));
    const text = this.text(node);
    return names.find(({ name }) => name === text);
  }

  valueOf(node: Node | null | undefined): Value | undefined {
    return node ? this.#once(node, () => this.#evaluate(node)) : undefined;
  }

  valueOfName(name: Name | undefined): Value | undefined {
    if (!name) return undefined;
    if ("bindings" in name) return firstOf(name.bindings, (each) => this.#valueOfBinding(each));
    const { entry } = name;
    if (entry.owner === "modules") return { kind: "module", name: entry.names[0] };
    return entry.forms.length > 0 ? { kind: "entry", entry } : readType(entry.type);
  }

  /** The class that a function is a method of, unless it is static. */
  classOf(method: Node): Node | undefined {
    const [scope] = scopesAround(method);
    const isStatic = method
      .parent!.getChildren("Decorator")
      .some((each) => this.text(each).includes("staticmethod"));
    return scope.name === "ClassDefinition" && !isStatic ? scope : undefined;
  }

  /** Gives nothing for a node that depends on itself, as in `a = b` and `b = a`. */
  #once<T>(node: Node, work: () => T): T | undefined {
    const key = keyOf(node);
    if (this.#open.has(key) || this.#open.size > MOST_DEPTH || ++this.#steps > MOST_STEPS)
      return undefined;
    this.#open.add(key);
    const result = work();
    this.#open.delete(key);
    return result;
  }

  #visibleFrom(node: Node): Name[] {
    return ([] as Name[]).concat(
      ...scopesAround(node).map((scope) => this.#namesIn(scope)),
      BUILTINS,
    );
  }

  #bindingsIn(scope: Node): Binding[] {
    return this.#scopes.get(keyOf(scope)) ?? [];
  }

  #namesIn(scope: Node): Name[] {
    return this.#remembered(keyOf(scope), () => this.#findNamesIn(scope));
  }

  #remembered(key: string, find: () => Name[]): Name[] {
    if (!this.#names.has(key)) this.#names.set(key, find());
    return this.#names.get(key)!;
  }

  /** What a class's methods assign to `self`. */
  #findAttributes(definition: Node): Name[] {
    const inMethods = descendants(definition, "FunctionDefinition").flatMap((method) =>
      this.#bindingsIn(method),
    );
    const attributes = inMethods.flatMap((binding) => {
      const [, holder, name] = /^([^.]+)\.([^.[(]+)$/.exec(binding.name) ?? [];
      const isOwn = name && this.#isSelf(holder, binding.scope, definition);
      return isOwn ? [{ ...binding, name }] : [];
    });
    return grouped(attributes);
  }

  #findNamesIn(scope: Node): Name[] {
    const own: Binding[] = [];
    const imported: Name[] = [];
    for (const binding of this.#bindingsIn(scope)) {
      if (binding.target.name === "MemberExpression") continue;
      const { source } = binding;
      if (source.kind !== "import") {
        own.push(binding);
        continue;
      }
      const offered = namesOwnedBy(source.name ? MODULES.get(source.module) : ["modules"]);
      const known = offered.find(({ name }) => name === (source.name ?? source.module));
      // A later import hides an earlier one.
      if (source.name === "*") imported.unshift(...offered);
      else if (known) imported.unshift({ ...known, name: binding.name });
      else own.push(binding);
    }
    return [...grouped(own), ...imported];
  }

  /** Whether a name is the first parameter of a method of this class. */
  #isSelf(name: string, method: Node, definition: Node): boolean {
    const first = method.getChild("ParamList")?.getChild("VariableName");
    const holder = first && this.text(first) === name && this.classOf(method);
    return !!holder && isSame(holder, definition);
  }

  /** An object of the class that this one extends. */
  #baseOf(definition: Node): Value | undefined {
    const bases = definition.getChild("ArgList");
    return firstOf(bases ? itemsOf(bases) : [], ([base]) => this.#resultOf(this.valueOf(base)));
  }

  #evaluate(node: Node): Value | undefined {
    const [first, second, third] = childrenOf(node);
    const type = LITERALS[node.name];
    if (type) {
      const isSequence = type === "list" || type === "tuple";
      const item = isSequence ? second : type === "dict" ? node.getChild(":")?.nextSibling : null;
      return { kind: "object", type, item: this.valueOf(item) };
    }
    switch (node.name) {
      case "VariableName":
        return this.valueOfName(this.resolve(node));
      case "ParenthesizedExpression":
        return this.valueOf(second);
      case "MemberExpression": {
        if (second?.name === ".") return this.valueOfName(this.resolve(node));
        const whole = this.valueOf(first);
        return second?.getChild("Slice") ? whole : itemOf(whole);
      }
      case "CallExpression": {
        const callee = this.valueOf(first);
        if (callee?.kind === "entry" && callee.entry.type === FIRST_ARGUMENT)
          return this.valueOf(itemsOf(second)[0]?.[0]);
        if (this.text(first) !== "super") return this.#resultOf(callee);
        const definition = ancestorsOf(node).find(({ name }) => name === "ClassDefinition");
        return definition && this.#baseOf(definition);
      }
      case "BinaryExpression": {
        // Joining or repeating keeps the type, as in `[0] * n`.
        if (!"+*".includes(this.text(second))) return undefined;
        const value = this.valueOf(first) ?? this.valueOf(third);
        return value?.kind === "object" ? value : undefined;
      }
    }
  }

  #resultOf(callee: Value | undefined): Value | undefined {
    if (callee?.kind === "entry") return readType(callee.entry.type);
    if (callee?.kind === "class") return { kind: "instance", definition: callee.definition };
    if (callee?.kind !== "function") return undefined;
    const { definition } = callee;
    const returns = descendants(definition, "ReturnStatement").filter((statement) =>
      isSame(scopesAround(statement)[0], definition),
    );
    return (
      this.#annotated(definition.getChild("TypeDef")?.lastChild) ??
      firstOf(returns, (statement) => {
        const [, value, more] = childrenOf(statement);
        return more ? readType("tuple") : this.valueOf(value);
      })
    );
  }

  /** An object of the type that an annotation names, such as `list[str]`. */
  #annotated(annotation: Node | null | undefined): Value | undefined {
    const subscript = annotation?.getChild("Subscript");
    const value = this.#resultOf(this.valueOf(subscript ? annotation!.firstChild : annotation));
    if (!subscript || value?.kind !== "object") return value;
    return { ...value, item: this.#annotated(itemsOf(subscript).at(-1)?.[0]) };
  }

  #valueOfBinding({ name, source }: Binding): Value | undefined {
    switch (source.kind) {
      case "function":
      case "class":
        return source;
      case "value":
        return this.#annotated(source.annotation) ?? this.valueOf(source.value);
      case "item": {
        const items = this.valueOf(source.items);
        // A loop goes through a dictionary's keys.
        return items?.kind === "object" && items.type === "dict" ? undefined : itemOf(items);
      }
      case "parameter": {
        const { definition, index } = source;
        const holder = this.classOf(definition);
        if (holder && index === 0) return { kind: "instance", definition: holder };
        return (
          this.#annotated(source.annotation) ??
          this.valueOf(source.value) ??
          this.#argumentFor(definition, name, holder ? index - 1 : index)
        );
      }
    }
  }

  /** What the sketch's calls pass for a parameter. */
  #argumentFor(definition: Node, parameter: string, index: number): Value | undefined {
    const own = definition.getChild("VariableName");
    if (!own || definition.name !== "FunctionDefinition") return undefined;
    const holder = this.text(own) === "__init__" && this.classOf(definition);
    const callee = this.text(holder ? (holder.getChild("VariableName") ?? own) : own);
    this.#calls ??= groupBy(descendants(this.parsed.top, "CallExpression"), ({ firstChild }) =>
      this.text(firstChild!.name === "MemberExpression" ? firstChild!.lastChild! : firstChild!),
    );
    return firstOf((this.#calls.get(callee) ?? []).slice(0, MOST_CALLS), ({ lastChild }) => {
      const given = itemsOf(lastChild!).find((parts, i) => {
        const keyword = keywordOf(parts);
        return keyword ? this.text(keyword) === parameter : i === index && parts.length === 1;
      });
      return this.valueOf(given?.at(-1));
    });
  }
}

function readType(written: string | undefined): Value | undefined {
  const [, type, item] = /^(\w+)(?:\[(.*)\])?$/.exec(written ?? "") ?? [];
  return type ? { kind: "object", type, item: readType(item) } : undefined;
}

function itemOf(value: Value | undefined): Value | undefined {
  if (value?.kind !== "object") return undefined;
  return value.type === "str" ? value : value.item;
}

function grouped(bindings: Binding[]): Name[] {
  const byName = groupBy(bindings, ({ name }) => name);
  return Array.from(byName, ([name, each]) => ({ name, bindings: each }));
}

function groupBy<T>(items: T[], keyOfItem: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOfItem(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** The first of each name hides the others. */
function withoutHidden(names: Name[]): Name[] {
  const seen = new Set<string>();
  return names.filter(({ name }) => !seen.has(name) && seen.add(name));
}

function firstOf<T>(items: T[], find: (item: T) => Value | undefined): Value | undefined {
  for (const item of items) {
    const value = find(item);
    if (value) return value;
  }
}

function descendants(root: Node, type: string): Node[] {
  const found: Node[] = [];
  root.cursor().iterate((each) => void (each.name === type && found.push(each.node)));
  return found;
}
