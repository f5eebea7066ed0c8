// Chooses the part of a call tree to show. The rest is folded away, each stretch behind its count.
import {
  findFirstChild,
  findNextSibling,
  findPreviousSibling,
  TOP,
  type CallTree,
} from "../../trace/call-tree.ts";

export type Item = { children: Item[] } & (
  | {
      kind: "call";
      /** `TOP` is the sketch itself. */
      call: number;
    }
  | {
      /** The calls `from` one up `to` another, or the ancestors of the highest call shown. */
      kind: "fold" | "above";
      from: number;
      to: number;
      /** The call that is looked at when the fold is opened. */
      call: number;
    }
);

export interface Room {
  /** Of ancestors above the focus. Half as many again are shown in all. */
  levels: number;
  /** Of one call. */
  children: number;
  calls: number;
}

export interface Folding {
  /** How many calls can be unfolded, beyond the focus's ancestors, which always are. */
  most: number;
  unfold(count: number): Item;
}

/** Of the first `known` calls, those nearest the focus are unfolded first, a level at a time. */
export function foldAround(tree: CallTree, known: number, focus: number, room: Room): Folding {
  const { parent, depth } = tree;
  const depthOf = (call: number): number => depth[call] ?? -1;
  const afterOf = (call: number): number => Math.min(known, tree.after[call] ?? known);

  // The highest level moves in jumps, so that a deep recursion does not shift at every call.
  const jump = Math.ceil(room.levels / 2);
  const highest = Math.max(0, Math.floor(depthOf(focus) / jump) - 1) * jump;
  const path = [focus];
  while (path[0] !== TOP && (highest === 0 || depthOf(path[0]) > highest))
    path.unshift(parent[path[0]]);

  function listChildren(call: number): number[] {
    const first = path[path.indexOf(call) + 1 || path.length] ?? findFirstChild(tree, call, known);
    const children = first === undefined ? [] : [first];
    for (let before = 0; before < children.length && children.length < room.children;) {
      before = children.length;
      const previous = findPreviousSibling(tree, children[0]);
      const next = findNextSibling(tree, children.at(-1)!, known);
      if (previous !== undefined) children.unshift(previous);
      if (next !== undefined) children.push(next);
    }
    return children;
  }

  /** In the order of unfolding. */
  const unfolded = new Map<number, number[]>();
  let shown = 0;
  const queue = path.toReversed();
  for (const call of queue) {
    const isTooMuch = shown > room.calls || depthOf(call) >= highest + 3 * jump;
    if (unfolded.has(call) || (isTooMuch && !path.includes(call))) continue;
    const children = listChildren(call);
    if (children.length > 0) unfolded.set(call, children);
    shown += children.length;
    queue.push(...children);
  }
  const always = path.filter((call) => unfolded.has(call)).length;

  function unfold(count: number): Item {
    const open = new Map([...unfolded].slice(0, always + count));
    const fold = (from: number, to: number, call: number | undefined): Item[] =>
      from < to ? [{ kind: "fold", from, to, call: call!, children: [] }] : [];

    function itemOf(call: number): Item {
      const calls = open.get(call) ?? [];
      const rest = calls.length > 0 ? afterOf(calls.at(-1)!) : call + 1;
      const earlier = calls.length > 0 ? findPreviousSibling(tree, calls[0]) : undefined;
      const children = [
        ...fold(call + 1, calls[0] ?? 0, earlier),
        ...calls.map(itemOf),
        ...fold(rest, afterOf(call), rest),
      ];
      return { kind: "call", call, children };
    }

    const root = itemOf(path[0]);
    if (root.call !== TOP)
      return { kind: "above", from: 0, to: highest, call: parent[root.call], children: [root] };
    return root.children.length === 1 ? root.children[0] : root;
  }

  return { most: unfolded.size - always, unfold };
}
