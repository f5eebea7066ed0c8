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
  const written: { scope: ES.Node; name: string; members: string[] }[] = [];
  return (node, scope) => {
    const { name } = node.id;
    const begun = written.find((each) => each.scope === scope && each.name === name);
    const members = begun?.members ?? [];
    if (!begun) written.push({ scope, name, members });
    const declaration = begun ? "" : statement`const ${node.id} = {};`;
    return standingFor(node, statement`${declaration} ${writeMembers(node, members)}`);
  };
}

/** Adds the members' names to `earlier`. */
function writeMembers(node: EnumNode, earlier: string[]): ES.BaseNode {
  const slot = (name: string): ES.Expression => expression`${node.id}[${quoted(name)}]`;
  const members = node.members.map(({ id, initializer }, i) => {
    const name = id.type === "Identifier" ? id.name : String(id.value);
    const next = i === 0 ? 0 : expression`(${slot(earlier.at(-1)!)} + 1)`;
    // An initialiser may mention earlier members by their bare names.
    const value =
      initializer &&
      walk(initializer, {
        leave(part, _parent, key) {
          if (part.type !== "Identifier" || key === "property") return;
          if (earlier.includes(part.name)) this.replace(slot(part.name));
        },
      });
    earlier.push(name);
    return statement`if (typeof (${slot(name)} = ${value ?? next}) === "number")
      ${node.id}[${slot(name)}] = ${quoted(name)};`;
  });
  return joined(members, "\n");
}
