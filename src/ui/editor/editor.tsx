import { isolateHistory } from "@codemirror/commands";
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { Compartment, EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../common/language.ts";
import { editorHelp } from "../help/editor-help.ts";
import type { Session } from "../session/session.ts";
import { annotate, annotations } from "./annotations.ts";
import { breakpointGutter } from "./breakpoints.ts";
import { diagnosticOf } from "./diagnostics.ts";
import { explainingByKey } from "./explaining.ts";
import { followRun } from "./follow-run.ts";
import { keepState, restoreState } from "./kept-state.ts";
import { leavingByTab, tellingKeys } from "./leaving.ts";
import { pointingAtLines } from "./pointing.ts";
import { reveal } from "./reveal.ts";
import { editingCode, showingCode } from "./setup.ts";
import { reportTyping } from "./typing.ts";

export function Editor({ session }: { session: Session }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => mountEditor(element.current!, session), []);
  return <div ref={element} class="editor" />;
}

function mountEditor(parent: HTMLElement, session: Session): () => void {
  const { draft } = session;
  const label = new Compartment();
  const view = new EditorView({
    parent,
    state: restoreState(draft.id, draft.code.value, [extensionsFor(session), label.of([])]),
  });
  const wanted = followRun(session);

  const stops = [
    effect(() => {
      const name = EditorView.contentAttributes.of({ "aria-label": t("ui.editor") });
      view.dispatch({ effects: label.reconfigure([name, tellingKeys(t("ui.editorKeys"))]) });
    }),
    // A fix, Reset, an earlier version, another tab or another language has changed the code.
    effect(() => {
      const [code, shown] = [draft.code.value, view.state.doc.toString()];
      if (code === shown) return;
      // Only what differs is replaced, which keeps the cursor and the breakpoints in place.
      const changes = diff(shown, code, { timeout: 50 }).map(({ fromA, toA, fromB, toB }) => ({
        from: fromA,
        to: toA,
        insert: code.slice(fromB, toB),
      }));
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    }),
    effect(() => {
      const diagnostics = session.warnings.value.map((warning) => diagnosticOf(warning, session));
      if (diagnostics.length + diagnosticCount(view.state) > 0)
        view.dispatch(setDiagnostics(view.state, diagnostics));
    }),
    effect(() => {
      const place = session.placeToShow.value;
      if (!place) return;
      const anchor = Math.min(place.from, view.state.doc.length);
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
      view.focus();
    }),
    effect(() => {
      const latest = wanted.value;
      if (!latest) return;
      view.dispatch({ effects: [annotate.of(latest), ...reveal(latest, view, session)] });
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    keepState(draft.id, view.state);
    view.destroy();
  };
}

function extensionsFor(session: Session): Extension {
  const { draft, runner, checker, quiz, pointedLine } = session;
  return [
    showingCode,
    quiz ? EditorState.readOnly.of(true) : editingCode,
    leavingByTab,
    editorHelp(runner),
    explainingByKey(session),
    annotations,
    reportTyping(session.typing),
    breakpointGutter((lines) => (runner.player.breakpoints.value = lines)),
    pointingAtLines((line) => (pointedLine.value = line)),
    Prec.high(
      keymap.of([
        { key: "Mod-Enter", run: () => (void runner.run("play"), true) },
        { key: "Shift-Mod-Enter", run: () => (void checker?.run(), true) },
      ]),
    ),
    EditorView.updateListener.of(({ docChanged, state }) => {
      const code = docChanged && state.doc.toString();
      if (code !== false && code !== draft.code.peek()) draft.edit(code);
    }),
  ];
}
