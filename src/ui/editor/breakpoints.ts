import {
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type Line,
} from "@codemirror/state";
import { EditorView, gutterLineClass, GutterMarker, keymap, lineNumbers } from "@codemirror/view";
import { findStoppingLine } from "../../trace/lines.ts";
import { t } from "../common/locale.ts";
import type { Session } from "../session/session.ts";

class Breakpoint extends GutterMarker {
  override elementClass = "breakpoint";
}

/** The starts of all the lines that have one. */
const setBreakpoints = StateEffect.define<number[]>();

/** Kept as positions, so that a breakpoint stays with its line as the code is edited. */
export const breakpointsField = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(old, { effects, changes, newDoc }) {
    const set = effects.findLast((effect) => effect.is(setBreakpoints));
    if (set) return markersAt(set.value);
    if (changes.empty) return old;
    return markersAt(positionsOf(old).map((from) => newDoc.lineAt(changes.mapPos(from, 1)).from));
  },
  toJSON: positionsOf,
  fromJSON: markersAt,
  provide: (field) => gutterLineClass.from(field),
});

function markersAt(positions: number[]): RangeSet<GutterMarker> {
  const markers = [...new Set(positions)].map((from) => new Breakpoint().range(from));
  return RangeSet.of(markers, true);
}

function positionsOf(markers: RangeSet<GutterMarker>): number[] {
  const positions: number[] = [];
  for (const cursor = markers.iter(); cursor.value; cursor.next()) positions.push(cursor.from);
  return positions;
}

/** The line that a breakpoint at a position belongs on. Without a run of this code, its own. */
function stoppingLineAt({ doc }: EditorState, position: number, session: Session): Line {
  const sites = session.isCurrent ? session.runner.shown.value.trace.sites : [];
  return doc.line(Math.min(doc.lines, findStoppingLine(sites, doc.lineAt(position))));
}

function toggle(view: EditorView, position: number, session: Session): boolean {
  const { from, number: line } = stoppingLineAt(view.state, position, session);
  const old = positionsOf(view.state.field(breakpointsField));
  const wasOn = old.includes(from);
  const starts = wasOn ? old.filter((each) => each !== from) : [...old, from];
  const announcement = t(wasOn ? "ui.breakpointOff" : "ui.breakpointOn", { line });
  view.dispatch({ effects: [setBreakpoints.of(starts), EditorView.announce.of(announcement)] });
  return true;
}

/** Moves each breakpoint on a line without a step to a line where the run can stop. */
export function snapBreakpoints(view: EditorView, session: Session): void {
  const old = positionsOf(view.state.field(breakpointsField));
  if (old.length === 0) return;
  const starts = old.map((from) => stoppingLineAt(view.state, from, session).from);
  view.dispatch({ effects: setBreakpoints.of(starts) });
}

/** Line numbers that set a breakpoint when clicked. Ctrl+B and F9 do the same at the cursor. */
export function breakpointGutter(session: Session): Extension {
  return [
    breakpointsField,
    lineNumbers({
      domEventHandlers: { mousedown: (view, line) => toggle(view, line.from, session) },
    }),
    keymap.of(
      ["Mod-b", "F9"].map((key) => ({
        key,
        run: (view) => toggle(view, view.state.selection.main.head, session),
      })),
    ),
    EditorView.updateListener.of(({ state, startState }) => {
      const markers = state.field(breakpointsField);
      if (markers === startState.field(breakpointsField)) return;
      const lines = positionsOf(markers).map((from) => state.doc.lineAt(from).number);
      session.runner.player.breakpoints.value = new Set(lines);
    }),
  ];
}
