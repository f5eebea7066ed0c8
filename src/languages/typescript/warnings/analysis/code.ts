import type * as ES from "estree";
import { isFunction, keyName } from "../../compiler/syntax.ts";
import { Tree } from "./tree.ts";

export interface Binding {
  name: string;
  scope: ES.Node;
  /** A declarator, a class, a `catch`, or the function that it names or is a parameter of. */
  declarer: ES.Node;
  id: ES.Identifier;
  reads: ES.Identifier[];
  /** Where it gets a value, its declarations included. */
  writes: ES.Identifier[];
}

const BLOCKS = /^(Program|StaticBlock|(Block|Switch|For|ForIn|ForOf)Statement)$/;

/** A tree whose names are resolved to their declarations. */
export class Code extends Tree {
  readonly bindings: Binding[] = [];
  /** Mentions of names that the sketch does not declare. */
  readonly globals: ES.Identifier[] = [];
  /** The members that the sketch defines or assigns, on any object. */
  readonly ownMembers = new Set<string | undefined>();
  readonly #scopes = new Map<ES.Node, Map<string, Binding>>();
  readonly #resolved = new Map<ES.Node, Binding>();

  constructor(source: string, program: ES.Program) {
    super(source, program);
    const names = this.all("Identifier").filter((id) => this.#isVariable(id));
    for (const id of names) this.#declare(id);
    for (const id of names) this.#resolve(id);
    const assigned = this.all("MemberExpression").filter((member) => this.isStoredIn(member));
    for (const member of [...assigned, ...this.all("Property", "MethodDefinition")])
      if (this.parentOf(member).type !== "ObjectPattern") this.ownMembers.add(keyName(member));
    for (const field of this.all("PropertyDefinition")) this.ownMembers.add(keyName(field));
  }

  bindingOf(node: ES.Node | null | undefined): Binding | undefined {
    return this.#resolved.get(node!);
  }

  /** What a name would mean at a node. */
  lookUp(name: string, at: ES.Node): Binding | undefined {
    const scope = this.closest(at, (outer) => !!this.#scopes.get(outer)?.has(name));
    return scope && this.#scopes.get(scope)!.get(name);
  }

  /** `forward` or `Math.min`, if that is what the node says and the sketch has not redeclared it. */
  globalName(node: ES.Node): string | undefined {
    if (node.type === "Identifier") return this.bindingOf(node) ? undefined : node.name;
    if (node.type !== "MemberExpression" || node.object.type !== "Identifier") return undefined;
    return this.globalName(node.object) && `${node.object.name}.${keyName(node)}`;
  }

  /** Whether it gets a value without being read, as on the left of `=` or in a pattern. */
  isStoredIn(node: ES.Node): boolean {
    const whole = this.#patternAround(node);
    const user = this.parentOf(whole);
    if (user.type === "AssignmentExpression") return user.left === whole && user.operator === "=";
    return (
      whole !== node || (/^For(In|Of)/.test(user.type) && "left" in user && user.left === node)
    );
  }

  /** Whether it is read and then written, as by `+=` or `++`. */
  isUpdated(node: ES.Node): boolean {
    const user = this.parentOf(node);
    if (user.type !== "AssignmentExpression") return user.type === "UpdateExpression";
    return user.left === node && user.operator !== "=";
  }

  #isVariable(id: ES.Identifier): boolean {
    const parent = this.parentOf(id);
    if ("label" in parent || parent.type === "MetaProperty") return false;
    if (!("computed" in parent) || parent.computed) return true;
    return id !== (parent.type === "MemberExpression" ? parent.property : parent.key);
  }

  #patternAround(node: ES.Node): ES.Node {
    const parent = this.parentOf(node);
    const isPart =
      /^(ArrayPattern|ObjectPattern|RestElement)$/.test(parent.type) ||
      (parent.type === "AssignmentPattern" && parent.left === node) ||
      (parent.type === "Property" &&
        parent.value === node &&
        this.parentOf(parent).type === "ObjectPattern");
    return isPart ? this.#patternAround(parent) : node;
  }

  #findScope(pattern: ES.Node, declarer: ES.Node): ES.Node | undefined {
    if (isFunction(declarer) && declarer.params.includes(pattern as ES.Pattern)) return declarer;
    if (declarer.type === "CatchClause") return declarer;
    if (!("id" in declarer) || declarer.id !== pattern) return undefined;
    if (declarer.type.endsWith("Expression")) return declarer;
    const declaration = this.parentOf(declarer);
    if (declaration.type === "VariableDeclaration" && declaration.kind === "var")
      return this.functionAround(declarer) ?? this.program;
    return this.closest(declarer, ({ type }) => BLOCKS.test(type));
  }

  #declare(id: ES.Identifier): void {
    const pattern = this.#patternAround(id);
    const declarer = this.parentOf(pattern);
    const scope = this.#findScope(pattern, declarer);
    if (!scope) return;
    const names = this.#scopes.get(scope) ?? new Map<string, Binding>();
    this.#scopes.set(scope, names);
    if (!names.has(id.name)) {
      const binding = { name: id.name, scope, declarer, id, reads: [], writes: [] };
      names.set(id.name, binding);
      this.bindings.push(binding);
    }
    names.get(id.name)!.writes.push(id);
    this.#resolved.set(id, names.get(id.name)!);
  }

  #resolve(id: ES.Identifier): void {
    if (this.#resolved.has(id)) return;
    const binding = this.lookUp(id.name, id);
    if (!binding) return void this.globals.push(id);
    this.#resolved.set(id, binding);
    const isStored = this.isStoredIn(id);
    if (!isStored) binding.reads.push(id);
    if (isStored || this.isUpdated(id)) binding.writes.push(id);
  }
}
