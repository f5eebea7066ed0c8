// Finds where a sketch gives names their values, and in which scope.
import {
  ancestorsOf,
  childrenOf,
  itemsOf,
  splitAt,
  textOf,
  type Node,
  type Parsed,
} from "./syntax.ts";

export type Source =
  | { kind: "function" | "class"; definition: Node }
  | { kind: "parameter"; definition: Node; index: number; annotation?: Node; value?: Node }
  /** `name` is absent for the module itself. */
  | { kind: "import"; module: string; name?: string }
  | { kind: "value"; annotation?: Node; value?: Node }
  /** A loop's variable. */
  | { kind: "item"; items?: Node };

export interface Binding {
  /** A variable's name, `*` in an import, or an attribute such as `self.size`. */
  target: Node;
  name: string;
  scope: Node;
  source: Source;
}

const isComprehension = ({ name }: Node): boolean => name.endsWith("ComprehensionExpression");
const isFunction = ({ name }: Node): boolean =>
  name === "FunctionDefinition" || name === "LambdaExpression";

/** The scopes whose names can be seen from a node, innermost first. */
export function scopesAround(node: Node): Node[] {
  const ancestors = ancestorsOf(node);
  const scopes = ancestors.filter((each, i) => {
    if (i === 0 || isComprehension(each) || each.type.isTop) return i > 0;
    // A definition's name, its defaults and its base classes belong to the scope around it.
    const isInBody = ancestors[i - 1].name === "Body" || each.name === "LambdaExpression";
    return isInBody && (isFunction(each) || each.name === "ClassDefinition");
  });
  // A method does not see the names of its class.
  return scopes.filter(({ name }, i) => i === 0 || name !== "ClassDefinition");
}

/** A node is made afresh each time that it is visited, so this stands for it in a comparison. */
export function keyOf({ name, from, to }: Node): string {
  return `${name} ${from} ${to}`;
}

export function isSame(a: Node, b: Node): boolean {
  return keyOf(a) === keyOf(b);
}

/** In the order of the source. */
export function findBindings(parsed: Parsed): Binding[] {
  const bindings: Binding[] = [];
  /** Names after `global` or `nonlocal`, each with the key of its scope. */
  const outer = new Set<string>();

  function bind(target: Node, source: Source, scope = scopesAround(target)[0]): void {
    const name = textOf(parsed, target);
    const isOuter = outer.has(`${name} ${keyOf(scope)}`);
    bindings.push({ target, name, scope: isOuter ? parsed.top : scope, source });
  }

  /** `source` describes the whole value, so it does not hold for the names that unpack it. */
  function bindTargets(nodes: Node[], source: Source): void {
    const known: Source = nodes.length === 1 ? source : { kind: "value" };
    for (const node of nodes) {
      if (node.name === "VariableName" || node.name === "MemberExpression") bind(node, known);
      else if (/^(Tuple|Array|Parenthesized)Expression$/.test(node.name))
        bindTargets(childrenOf(node), known);
    }
  }

  function bindAssignment(statement: Node): void {
    const annotation = statement.getChild("TypeDef")?.lastChild ?? undefined;
    const children = childrenOf(statement).filter(({ name }) => name !== "TypeDef");
    const sides = splitAt(children, "AssignOp");
    const values = sides.length > 1 ? sides.pop()! : [];
    for (const targets of sides) {
      // As in `a, b = [], []`, where each name has a value of its own.
      if (targets.length === values.length && !targets.some(({ name }) => name === "*"))
        targets.forEach((each, i) =>
          bindTargets([each], { kind: "value", annotation, value: values[i] }),
        );
      else bindTargets(targets, { kind: "value", annotation });
    }
  }

  function bindLoops(node: Node): void {
    for (const clause of splitAt(childrenOf(node), "for").slice(1)) {
      const [targets, after = []] = splitAt(clause, "in");
      const items = after[1]?.name === "," ? undefined : after[0];
      bindTargets(targets, { kind: "item", items });
    }
  }

  function bindParameters(list: Node): void {
    const definition = list.parent!;
    itemsOf(list).forEach((parts, index) => {
      const name = parts.find((part) => part.name === "VariableName");
      const annotation = parts.find((part) => part.name === "TypeDef")?.lastChild ?? undefined;
      const value = splitAt(parts, "AssignOp")[1]?.[0];
      const source: Source = { kind: "parameter", definition, index, annotation, value };
      // `*args` holds many arguments, so no one of them tells its type.
      if (name) bind(name, name === parts[0] ? source : { kind: "value" }, definition);
    });
  }

  function bindImports(statement: Node): void {
    const join = (nodes: Node[]): string => nodes.map((node) => textOf(parsed, node)).join("");
    const children = childrenOf(statement).filter(({ name }) => !"()".includes(name));
    const [before, after = []] = splitAt(children, "import");
    const from = join(before.slice(1));
    for (const item of splitAt(after, ",").filter((each) => each.length > 0)) {
      const [path, [alias] = []] = splitAt(item, "as");
      if (path.length === 0) continue;
      const name = join(alias ? path : [path[0]]);
      const source = from ? { module: from, name } : { module: name };
      bind(alias ?? path[0], { kind: "import", ...source });
    }
  }

  parsed.top.cursor().iterate(({ name, node }) => {
    const variable = (): Node | null => node.getChild("VariableName");
    if (name === "FunctionDefinition" && variable())
      bind(variable()!, { kind: "function", definition: node });
    else if (name === "ClassDefinition" && variable())
      bind(variable()!, { kind: "class", definition: node });
    else if (name === "AssignStatement" || name === "NamedExpression") bindAssignment(node);
    else if (name === "ForStatement" || isComprehension(node)) bindLoops(node);
    else if (name === "ParamList") bindParameters(node);
    else if (name === "ImportStatement") bindImports(node);
    else if (name === "CapturePattern") bindTargets(childrenOf(node), { kind: "value" });
    else if (name === "as" && node.parent?.name !== "ImportStatement" && node.nextSibling)
      bindTargets([node.nextSibling], { kind: "value" });
    else if (name === "ScopeStatement")
      for (const each of node.getChildren("VariableName"))
        outer.add(`${textOf(parsed, each)} ${keyOf(scopesAround(node)[0])}`);
  });
  return bindings;
}
