// Shows the runtime the values that decide whether a suspected trap is one.
import type * as ES from "estree";
import { addTo } from "./groups.ts";
import { SENTRY_FORMS, type SentryTest } from "./program.ts";
import { standingFor } from "./syntax.ts";
import { expression, quoted } from "./template.ts";

/** A sentry, or the separator that an answer to `input` is to be spelt with. */
type Post = { id: number; test: SentryTest } | { separator: string };

/** Traps are found in a tree of their own, so nodes are matched by type and position. */
export class Posts {
  /** By the offset at which the node starts, since every node of the sketch is looked up. */
  readonly #byStart = new Map<number | undefined, { node: ES.Node; post: Post }[]>();

  add(node: ES.Node, post: Post): void {
    addTo(this.#byStart, node.range![0], { node, post });
  }

  /** Gives a node's operands to its sentries, in the order that JavaScript works them out. */
  guardOperands(node: ES.Node): void {
    for (const post of this.#at(node)) {
      if (!("test" in post) || SENTRY_FORMS[post.test] !== "operands") continue;
      const both = (first: ES.Node, second: ES.Node): [ES.Expression, ES.Expression] => [
        expression`$both(${post.id}, ${first}, ${second})`,
        expression`$second()`,
      ];
      if (node.type === "BinaryExpression") [node.left, node.right] = both(node.left, node.right);
      else if (node.type === "MemberExpression")
        [node.object, node.property] = both(node.object, node.property);
      else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
        if (node.callee.object.type === "Super") continue;
        [node.callee.object, node.arguments[0]] = both(node.callee.object, node.arguments[0]);
      }
    }
  }

  /** Gives a node's value to its sentries. `rewritten` is what other passes have made of it. */
  guardValue(node: ES.Node, rewritten: ES.Node): ES.Node {
    const posts = this.#at(node);
    if (posts.length === 0) return rewritten;
    const read = posts.find((post) => "test" in post && SENTRY_FORMS[post.test] === "item");
    let guarded = rewritten;
    if (read && "id" in read && node.type === "MemberExpression")
      guarded = standingFor(
        node,
        expression`($item(${read.id}, ${node.object}, ${node.property}))`,
      );
    for (const post of posts) {
      if ("separator" in post)
        guarded = standingFor(node, expression`($respell(${guarded}, ${quoted(post.separator)}))`);
      else if (SENTRY_FORMS[post.test] === "value")
        guarded = standingFor(node, expression`($look(${post.id}, ${guarded}))`);
    }
    return guarded;
  }

  #at({ type, range }: ES.Node): Post[] {
    const near = this.#byStart.get(range?.[0]);
    if (!near) return [];
    return near
      .filter(({ node }) => node.type === type && node.range![1] === range![1])
      .map(({ post }) => post);
  }
}
