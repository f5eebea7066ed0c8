import {
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
} from "@codemirror/state";
import { EditorView, gutterLineClass, GutterMarker, keymap, lineNumbers } from "@codemirror/view";
import { t } from "../common/language.ts";

class Breakpoint extends GutterMarker {
  override elementClass = "breakpoint";
}

const toggleAt = StateEffect.define<number>();

/** Kept as positions, so that a breakpoint stays with its line as the code is edited. */
const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(old, { effects, changes, newDoc }) {
    const toggled = effects.filter((effect) => effect.is(toggleAt));
    if (changes.empty && toggled.length === 0) return old;
    const moved = positionsOf(old).map((from) => changes.mapPos(from, 1));
    const starts = new Set(moved.map((position) => newDoc.lineAt(position).from));
    for (const { value } of toggled) {
      if (starts.has(value)) starts.delete(value);
      else starts.add(value);
    }
    return RangeSet.of(
      [...starts].map((from) => new Breakpoint().range(from)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

function toggle(view: EditorView, position: number): boolean {
  const { from, number: line } = view.state.doc.lineAt(position);
  const news = t(linesOf(view.state).has(line) ? "ui.breakpointOff" : "ui.breakpointOn", { line });
  view.dispatch({ effects: [toggleAt.of(from), EditorView.announce.of(news)] });
  return true;
}

function linesOf(state: EditorState): Set<number> {
  return new Set(
    positionsOf(state.field(breakpoints)).map((from) => state.doc.lineAt(from).number),
  );
}

function positionsOf(markers: RangeSet<GutterMarker>): number[] {
  const positions: number[] = [];
  for (const cursor = markers.iter(); cursor.value; cursor.next()) positions.push(cursor.from);
  return positions;
}

/** Line numbers that set a breakpoint when clicked. Ctrl+B and F9 do the same at the cursor. */
export function breakpointGutter(onChange: (lines: Set<number>) => void): Extension {
  return [
    breakpoints,
    lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggle(view, line.from) } }),
    keymap.of(
      ["Mod-b", "F9"].map((key) => ({
        key,
        run: (view) => toggle(view, view.state.selection.main.head),
      })),
    ),
    EditorView.updateListener.of(({ state, startState }) => {
      if (state.field(breakpoints) !== startState.field(breakpoints)) onChange(linesOf(state));
    }),
  ];
}
