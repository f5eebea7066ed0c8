import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { shorten } from "../../messages/text.ts";
import { countWhile } from "../../trace/bisect.ts";
import { findLoggedCall, Outcome, type CallLog, type LoggedCall } from "../../trace/call-log.ts";
import { abridge, labelOfCall, nameOfCall } from "../../trace/call-text.ts";
import { TOP, type CallMarks, type CallTree } from "../../trace/call-tree.ts";
import type { Trace } from "../../trace/trace.ts";
import { formatCount } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import { foldAround, type Item, type Room } from "./fold.ts";

// In pixels, before any scaling.
export const FONT_SIZE = 13;
export const NAME_FONT_SIZE = 11;
export const LINE_HEIGHT = 17;
export const PADDING = 5;
const GAP = 7;
const LEVEL_GAP = 26;
const MARGIN = 14;

const LONGEST_VALUE = 32;
const LONGEST_ARGUMENTS = 48;
/** Past this, a function's name goes on a line of its own, which makes the tree narrower. */
const LONGEST_PLAIN_LABEL = 13;
const SAMPLED_CALLS = 8;

/** All that is known of a run's calls. */
export interface Calls {
  trace: Trace;
  tree: CallTree;
  /** How many of them may be shown. */
  known: number;
  marks: CallMarks;
  log?: CallLog;
}

interface Words {
  /** Present if it stands above the label. */
  name?: string;
  label: string;
  /** The line that is added once the call has ended. */
  ending?: string;
  logged?: LoggedCall;
}

/** An item in its place. `x` is its middle and `y` its top. */
export interface Box extends Words {
  item: Item;
  x: number;
  y: number;
  width: number;
  parent?: Box;
}

export interface Layout {
  /** A box comes after its parent and its earlier siblings. */
  boxes: Box[];
  width: number;
  height: number;
}

/** Unfolds as much around the focus as fits in a width. It lays out the calls still to come too. */
export function layOut(calls: Calls, focus: number, room: Room, width: number): Layout {
  const { most, unfold } = foldAround(calls.tree, calls.known, focus, room);
  const wordsOf = createWording(calls);
  const whole = place(unfold(most), wordsOf);
  if (whole.width <= width) return whole;
  const fitting = countWhile(most, (count) => place(unfold(count + 1), wordsOf).width <= width);
  const layout = place(unfold(fitting), wordsOf);
  // The ancestors of the focus are too wide as they are, so they show fewer of their children.
  const canNarrow = layout.width > width && room.children > 1;
  return canNarrow
    ? layOut(calls, focus, { ...room, children: room.children >> 1 }, width)
    : layout;
}

export function heightOf({ name, ending }: Words, hasEnded: boolean): number {
  return (1 + Number(!!name) + Number(hasEnded && !!ending)) * LINE_HEIGHT + 2 * PADDING;
}

function createWording({ trace, tree, log, marks }: Calls): (item: Item) => Words {
  const isStacked = tree.start
    .subarray(0, SAMPLED_CALLS)
    .some(
      (start) => labelOfCall(trace, start, findLoggedCall(log, start)).length > LONGEST_PLAIN_LABEL,
    );
  const short = (value: string): string => shorten(abridge(value), LONGEST_VALUE);
  const endsInError = trace.status === "error";
  const known = new Map<number, Words>();

  function describe(call: number): Words {
    const start = tree.start[call];
    const [name, logged] = [nameOfCall(trace, start), findLoggedCall(log, start)];
    const args = `(${shorten(logged?.args.map(short).join(", ") ?? "…", LONGEST_ARGUMENTS)})`;
    const { outcome, result = "" } = logged ?? {};
    let ending: string | undefined;
    if (outcome === Outcome.Yielded) ending = `yield ${short(result)}`;
    else if (outcome === Outcome.Threw) ending = `✕ ${phrase("tree.threw")}`;
    else if (outcome === Outcome.Open)
      ending = endsInError ? `✕ ${phrase("tree.threw")}` : undefined;
    // An empty result is shown only if other calls return a value: a `return` is then missing.
    else if (logged && marks.answering.has(trace.steps[start])) ending = `→ ${short(result)}`;
    return { ...(isStacked ? { name, label: args } : { label: name + args }), ending, logged };
  }

  return (item) => {
    if (item.kind === "above") return { label: phrase("tree.above", { count: item.to }) };
    if (item.kind === "fold") return { label: `+${formatCount(item.to - item.from)}` };
    if (item.call === TOP) return { label: phrase("ui.sketchFrame") };
    if (!known.has(item.call)) known.set(item.call, describe(item.call));
    return known.get(item.call)!;
  };
}

/** The font is monospaced, but Chinese characters and emoji are wider than its letters. */
export function textWidth(text: string, fontSize: number): number {
  const wide = text.match(/[\u2e80-\u{1faff}]/gu)?.length ?? 0;
  return ([...text].length * 0.6 + wide * 0.5) * fontSize;
}

function place(root: Item, wordsOf: (item: Item) => Words): Layout {
  function boxOf(item: Item): Box {
    const { name = "", label, ending = "" } = wordsOf(item);
    const widths = [label, ending].map((text) => textWidth(text, FONT_SIZE));
    const width = Math.max(textWidth(name, NAME_FONT_SIZE), ...widths) + 2 * PADDING;
    return { ...wordsOf(item), item, width, x: 0, y: 0 };
  }
  const nodes = tidyTree<Box>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + GAP)(
    hierarchy(boxOf(root), ({ item }) => item.children.map(boxOf)),
  );

  const boxes: Box[] = [];
  const tallest: number[] = [];
  let [left, right] = [Infinity, -Infinity];
  nodes.eachBefore(({ data: box, x, depth, parent }) => {
    boxes.push(Object.assign(box, { x, y: depth, parent: parent?.data }));
    tallest[depth] = Math.max(tallest[depth] ?? 0, heightOf(box, true));
    [left, right] = [Math.min(left, x - box.width / 2), Math.max(right, x + box.width / 2)];
  });
  const tops = [MARGIN];
  for (const height of tallest) tops.push(tops.at(-1)! + height + LEVEL_GAP);
  for (const box of boxes) [box.x, box.y] = [box.x - left + MARGIN, tops[box.y]];
  return { boxes, width: right - left + 2 * MARGIN, height: tops.at(-1)! - LEVEL_GAP + MARGIN };
}
