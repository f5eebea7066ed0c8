// A laid-out call tree at one step, as SVG. The page and an exported file share it, so its looks
// are attributes and not style sheets.
import type { JSX } from "preact";
import { Outcome } from "../../trace/call-log.ts";
import { nameOfCall } from "../../trace/call-text.ts";
import { countBegun, findCurrentCall, NEVER, TOP } from "../../trace/call-tree.ts";
import { formatCount } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import {
  FONT_SIZE,
  heightOf,
  LINE_HEIGHT,
  NAME_FONT_SIZE,
  PADDING,
  textWidth,
  type Box,
  type Calls,
  type Layout,
} from "./layout.ts";

/** The names are those of theme.css, and the values its light ones. */
const PRINTED = {
  card: "#ffffff",
  tint: "#f3efe4",
  ink: "#1d2733",
  muted: "#5b6572",
  "field-edge": "#8f8873",
  green: "#137552",
  "green-wash": "#e6f4ec",
  red: "#b3261e",
  "red-wash": "#fdecea",
  orange: "#f57c00",
  "yellow-wash": "#fff1bf",
  blue: "#1c58c9",
  purple: "#9625a8",
  "purple-wash": "#f5e9f8",
  mono: "'JetBrains Mono', Consolas, Menlo, monospace",
  sans: "Inter, Arial, sans-serif",
};
type Theme = (name: keyof typeof PRINTED) => string;
export const PRINT_THEME: Theme = (name) => PRINTED[name];
const PAGE_THEME: Theme = (name) => `var(--${name})`;

const BADGE_FONT_SIZE = 10;

interface Props {
  calls: Calls;
  layout: Layout;
  step: number;
  theme?: Theme;
  /** Begins the ids of the boxes. Without it they have neither ids nor roles. */
  id?: string;
  /** The call that the keyboard is on. */
  focus?: number;
  /** The line of code whose calls are ringed. */
  line?: number;
}

/** How a box stands at a step. */
interface State {
  isOpen: boolean;
  isCurrent: boolean;
  hasEnded: boolean;
  threw: boolean;
  isBase: boolean;
  isRepeat: boolean;
  height: number;
}

export function TreeDrawing(props: Props): JSX.Element {
  const { calls, layout, step, theme = PAGE_THEME } = props;
  const { trace, tree, marks } = calls;
  const [begun, current] = [countBegun(tree, step), findCurrentCall(tree, step)];
  const hasCrashed = trace.status === "error" && step >= trace.steps.length;

  function stateOf(box: Box): State {
    const { call, kind } = box.item;
    const isCall = kind === "call" && call !== TOP;
    const [isOpen, isLeft] = [isCall && tree.end[call] > step, tree.end[call] === NEVER];
    const hasEnded = isCall && (!isOpen || (isLeft && hasCrashed));
    return {
      ...{ isOpen, hasEnded },
      isCurrent: isCall && call === current,
      threw: hasEnded && (isLeft || box.logged?.outcome === Outcome.Threw),
      isBase: hasEnded && !!marks.isBase[call],
      isRepeat: isCall && !!marks.isRepeat[call],
      height: heightOf(box, hasEnded),
    };
  }
  const isThere = ({ item }: Box): boolean =>
    (item.kind === "fold" ? item.from : item.call) < begun;
  const states = new Map(layout.boxes.filter(isThere).map((box) => [box, stateOf(box)]));

  const edges = { plain: "", thread: "" };
  for (const [{ x, y, parent }, { isOpen }] of states) {
    const above = parent && states.get(parent);
    if (above)
      edges[isOpen ? "thread" : "plain"] += `M${parent.x} ${parent.y + above.height}L${x} ${y}`;
  }
  return (
    <g font-family={theme("mono")} font-size={FONT_SIZE} text-anchor="middle">
      <path d={edges.plain} stroke={theme("field-edge")} stroke-opacity={0.7} />
      <path d={edges.thread} stroke={theme("orange")} stroke-width={3.5} stroke-linecap="round" />
      {[...states].map(([box, state]) => (
        <Node key={keyOf(box)} {...props} {...{ box, state, begun, theme }} />
      ))}
    </g>
  );
}

function keyOf({ item }: Box): string {
  return `${item.kind}${item.call}`;
}

export function idOfCall(id: string, call: number): string {
  return `${id}call${call}`;
}

type NodeProps = Props & { box: Box; state: State; begun: number; theme: Theme };

function Node(props: NodeProps): JSX.Element {
  const { calls, box, state, begun, id, focus, line } = props;
  const { item, x, y, width } = box;
  const { trace, tree } = calls;
  const isCall = item.kind === "call" && item.call !== TOP;
  const hidden = item.kind === "fold" ? Math.min(item.to, begun) - item.from : 0;
  const label = hidden ? `+${formatCount(hidden)}` : box.label;
  const words = isCall
    ? phrase("tree.numbered", { call: describe(props), number: item.call + 1 })
    : hidden
      ? phrase("tree.folded", { count: hidden })
      : label;
  const lineOf = (step: number): number | undefined => trace.sites[trace.steps[step]]?.line;
  const isOnLine =
    isCall && !!line && [tree.caller[item.call], tree.start[item.call]].map(lineOf).includes(line);

  // The keyboard reaches folded calls through their relatives, so a fold is only for the pointer.
  const role = isCall
    ? {
        role: "treeitem" as const,
        "aria-level": tree.depth[item.call] + 1,
        "aria-selected": state.isCurrent,
        "aria-expanded":
          item.children[0] && item.call + 1 < begun ? item.children.some(isUnfolded) : undefined,
      }
    : { "aria-hidden": true };
  const onPage = id && {
    ...role,
    id: id + keyOf(box),
    "data-kind": item.kind,
    "data-call": item.call,
  };
  const ring = { x: -width / 2 - 4, y: -4, width: width + 8, height: state.height + 8, rx: 11 };
  return (
    <g transform={`translate(${x} ${y})`} {...onPage}>
      {/* Both the tooltip and the name that a screen reader says. */}
      {id && <title>{words}</title>}
      {id && isCall && (
        <rect
          {...ring}
          class={`ring${item.call === focus ? " focus" : ""}${isOnLine ? " lit" : ""}`}
        />
      )}
      {isCall ? <CallBox {...props} /> : <Pill {...props} label={label} />}
    </g>
  );
}

function isUnfolded({ kind }: Box["item"]): boolean {
  return kind === "call";
}

function Pill({ box, state, theme, label }: NodeProps & { label: string }): JSX.Element {
  const { width } = box;
  const dashes = box.item.kind === "call" ? undefined : "3 2";
  return (
    <>
      <rect
        {...{ x: -width / 2, width, height: state.height, rx: state.height / 2 }}
        fill={theme("tint")}
        stroke={theme("field-edge")}
        stroke-dasharray={dashes}
      />
      <text y={baselineOf(0)} fill={theme("ink")} font-family={theme("sans")}>
        {label}
      </text>
    </>
  );
}

function baselineOf(line: number): number {
  return PADDING + (line + 0.75) * LINE_HEIGHT;
}

/** A base case is square and stands on a bar, so that colour is not its only sign. */
function CallBox({ box, state, theme }: NodeProps): JSX.Element {
  const { width, name, label, ending } = box;
  const { isOpen, isCurrent, hasEnded, threw, isBase, isRepeat, height } = state;
  const fill = threw ? "red-wash" : isCurrent ? "yellow-wash" : isBase ? "green-wash" : "card";
  const stroke = isOpen ? "orange" : threw ? "red" : isBase ? "green" : "field-edge";
  const first = name ? 1 : 0;
  return (
    <>
      <rect
        {...{ x: -width / 2, width, height, rx: isBase ? 0 : 8 }}
        fill={theme(fill)}
        stroke={theme(stroke)}
        stroke-width={isOpen ? 2.5 : 1}
      />
      {isBase && (
        <rect x={-width / 2} y={height - 2} width={width} height={4} fill={theme("green")} />
      )}
      {name && (
        <text y={baselineOf(0)} font-size={NAME_FONT_SIZE} fill={theme("muted")}>
          {name}
        </text>
      )}
      <text y={baselineOf(first)} fill={theme("ink")}>
        {label}
      </text>
      {hasEnded && ending && (
        <text y={baselineOf(first + 1)} font-weight={700} fill={theme(threw ? "red" : "green")}>
          {ending}
        </text>
      )}
      {isRepeat && <Badge right={width / 2 + 3} theme={theme} />}
    </>
  );
}

function Badge({ right, theme }: { right: number; theme: Theme }): JSX.Element {
  const text = phrase("tree.again");
  const width = textWidth(text, BADGE_FONT_SIZE) + 6;
  return (
    <g transform={`translate(${right - width / 2} -10)`}>
      <rect x={-width / 2} width={width} height={14} rx={7} fill={theme("purple-wash")} />
      <text
        y={10.5}
        font-family={theme("sans")}
        font-size={BADGE_FONT_SIZE}
        font-weight={600}
        fill={theme("purple")}
      >
        {text}
      </text>
    </g>
  );
}

/** A call in words, with its values in full. */
function describe({ calls: { trace, tree }, box, state }: NodeProps): string {
  const { args = ["…"], outcome, result: value = "" } = box.logged ?? {};
  const parts = [`${nameOfCall(trace, tree.start[box.item.call])}(${args.join(", ")})`];
  if (state.threw) parts.push(phrase("tree.threw"));
  else if (state.isOpen) parts.push(phrase("tree.isOpen"));
  else if (outcome === Outcome.Yielded) parts.push(phrase("tree.yielded", { value }));
  else parts.push(box.ending ? phrase("tree.returned", { value }) : phrase("tree.hasEnded"));
  if (state.isBase) parts.push(phrase("tree.isBase"));
  if (state.isRepeat) parts.push(phrase("tree.isRepeat"));
  return parts.join(phrase("tree.comma"));
}
