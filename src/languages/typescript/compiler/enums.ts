import type * as ES from "estree";
import { walk } from "estree-walker";
import { standingFor } from "./syntax.ts";
import { expression, joined, quoted, statement } from "./template.ts";

export interface EnumNode extends ES.BaseNode {
  id: ES.Identifier;
  members: { id: ES.Identifier | ES.SimpleLiteral; initializer?: ES.Expression }[];
}

/** Makes a function that writes enums out. Those of one name in one scope are merged. */
export function createEnumWriter(): (node: EnumNode, scope: ES.Node) => ES.Statement {
  const written = new Map<ES.Node, Map<string, Set<string>>>();
  return (node, scope) => {
    const { name } = node.id;
    const enums = written.get(scope) ?? new Map<string, Set<string>>();
    const begun = enums.get(name);
    const members = begun ?? new Set();
    written.set(scope, enums.set(name, members));
    const declaration = begun ? "" : statement`const ${node.id} = {};`;
    return standingFor(node, statement`${declaration} ${writeMembers(node, members)}`);
  };
}

/** Adds the members' names to `earlier`. */
function writeMembers(node: EnumNode, earlier: Set<string>): ES.BaseNode {
  const slot = (name: string): ES.Expression => expression`${node.id}[${quoted(name)}]`;
  const names = node.members.map(({ id }) => (id.type === "Identifier" ? id.name : `${id.value}`));
  const members = node.members.map(({ initializer }, i) => {
    const name = names[i];
    const next = i === 0 ? 0 : expression`(${slot(names[i - 1])} + 1)`;
    // An initialiser may mention earlier members by their bare names.
    const value =
      initializer &&
      walk(initializer, {
        leave(part, _parent, key) {
          if (part.type !== "Identifier" || key === "property") return;
          if (earlier.has(part.name)) this.replace(slot(part.name));
        },
      });
    earlier.add(name);
    return statement`if (typeof (${slot(name)} = ${value ?? next}) === "number")
      ${node.id}[${slot(name)}] = ${quoted(name)};`;
  });
  return joined(members, "\n");
}
