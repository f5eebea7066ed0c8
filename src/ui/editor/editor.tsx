import { historyField, isolateHistory } from "@codemirror/commands";
import { diff } from "@codemirror/merge";
import { Compartment, EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap, type EditorViewConfig } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { loadEditing } from "../../languages/editing.ts";
import { t } from "../common/locale.ts";
import { editorHelp } from "../help/editor-help.ts";
import type { Draft } from "../session/draft.ts";
import { languageServiceFor } from "../session/language-service.ts";
import type { Session } from "../session/session.ts";
import { explainAtCursor, keyHint, tabFocusMode } from "./accessibility.ts";
import { reportPointedLine, reportTyping } from "./activity.ts";
import { annotations } from "./annotations.ts";
import { breakpointGutter, breakpointsField, snapBreakpoints } from "./breakpoints.ts";
import { editExtensions, viewExtensions } from "./setup.ts";
import { goTo, showRun, showWarnings } from "./show-run.ts";
import { topLineFor } from "./top-line.ts";

const FIELDS = { history: historyField, breakpoints: breakpointsField };

export function Editor({ session }: { session: Session }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => mountEditor(element.current!, session), []);
  return <div ref={element} class="editor" translate={false} />;
}

function mountEditor(parent: HTMLElement, session: Session): () => void {
  const { draft } = session;
  draft.storage.workbook.onForget(forgetStates);
  const labels = new Compartment();
  const view = new EditorView({
    parent,
    ...initialViewOf(draft, [extensionsFor(session), labels.of([])]),
  });
  void loadEditing(draft.language).then(
    (editing) => editing && languageServiceFor(draft.language).provide(editing.service),
  );

  const stops = [
    effect(() => view.dispatch({ effects: labels.reconfigure(editorLabels()) })),
    effect(() => showCode(view, draft.code.value)),
    effect(() => showWarnings(view, session)),
    effect(() => {
      const place = session.placeToShow.value;
      if (place) goTo(view, place.from);
    }),
    session.runner.shown.subscribe(() => snapBreakpoints(view, session)),
    showRun(view, session),
  ];
  return () => {
    stops.forEach((stop) => stop());
    keepState(draft.key, view.state);
    view.destroy();
  };
}

function extensionsFor(session: Session): Extension {
  const { draft, runner, checker, quiz, pointedLine } = session;
  return [
    viewExtensions(draft.language),
    quiz ? EditorState.readOnly.of(true) : editExtensions,
    tabFocusMode,
    editorHelp,
    explainAtCursor(session),
    annotations,
    reportTyping(session.typing),
    breakpointGutter(session),
    reportPointedLine((line) => (pointedLine.value = line)),
    Prec.high(
      keymap.of([
        { key: "Mod-Enter", run: () => (void runner.run("play"), true) },
        { key: "Shift-Mod-Enter", run: () => (void checker?.run(), true) },
      ]),
    ),
    EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (!docChanged) return;
      const code = state.doc.toString();
      if (code === draft.code.peek()) return;
      languageServiceFor(draft.language).need();
      session.paste.watch(code, startState.selection.main);
      draft.edit(code);
    }),
  ];
}

function editorLabels(): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": t("ui.editor") }),
    keyHint(t("ui.editorKeys")),
  ];
}

/** For when a fix, Reset, an earlier version, another tab or another locale changes the code. */
function showCode(view: EditorView, code: string): void {
  const shown = view.state.doc.toString();
  if (code === shown) return;
  // Only what differs is replaced, which keeps the cursor and the breakpoints in place.
  const changes = diff(shown, code, { timeout: 50 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: code.slice(fromB, toB),
  }));
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

/** The editor opens where the student left it or, in an exercise, where the work begins. */
function initialViewOf(draft: Draft, extensions: Extension): EditorViewConfig {
  const state =
    findKeptState(draft.key, draft.code.value, extensions) ?? freshState(draft, extensions);
  const { doc, selection } = state;
  const topLine = topLineFor(doc.lineAt(selection.main.head).number);
  if (topLine === 1) return { state };
  // Measured from the top, because the console and the checks have yet to take their room below.
  const top = doc.line(topLine).from;
  return { state, scrollTo: EditorView.scrollIntoView(top, { y: "start", yMargin: 0 }) };
}

function freshState(draft: Draft, extensions: Extension): EditorState {
  const state = EditorState.create({ doc: draft.code.value, extensions });
  const anchor = state.doc.line(draft.firstLineToEdit).from;
  return state.update({ selection: { anchor } }).state;
}

/** By sketch, for as long as the page is open. */
const kept = new Map<string, { doc: string }>();

/** Undo must not bring back the last student's code. */
function forgetStates(): void {
  kept.clear();
}

/** Lets Undo, the cursor and breakpoints outlast a visit to another example or page. */
function keepState(id: string, state: EditorState): void {
  kept.set(id, state.toJSON(FIELDS));
}

function findKeptState(id: string, doc: string, extensions: Extension): EditorState | undefined {
  const json = kept.get(id);
  return json?.doc === doc ? EditorState.fromJSON(json, { extensions }, FIELDS) : undefined;
}
