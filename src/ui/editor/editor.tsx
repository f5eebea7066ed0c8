import { Compartment, EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { EDITING } from "../../languages/editing.ts";
import { afterFirstPicture } from "../common/first-picture.ts";
import { t } from "../common/locale.ts";
import { editorHelp } from "../help/editor-help.ts";
import { helpFor } from "../session/language-service.ts";
import type { Session } from "../session/session.ts";
import { annotations } from "./annotations.ts";
import { breakpointGutter, settleBreakpoints } from "./breakpoints.ts";
import { showWarnings } from "./diagnostics.ts";
import { explainingByKey } from "./explaining.ts";
import { forgetStates, keepState } from "./kept-state.ts";
import { leavingByTab, tellingKeys } from "./leaving.ts";
import { openingOf } from "./opening.ts";
import { pointingAtLines } from "./pointing.ts";
import { goTo } from "./reveal.ts";
import { editingCode, showingCode } from "./setup.ts";
import { showCode } from "./show-code.ts";
import { showRun } from "./show-run.ts";
import { reportTyping } from "./typing.ts";

export function Editor({ session }: { session: Session }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => mountEditor(element.current!, session), []);
  return <div ref={element} class="editor" translate={false} />;
}

function mountEditor(parent: HTMLElement, session: Session): () => void {
  const { draft } = session;
  draft.storage.workbook.onForget(forgetStates);
  const words = new Compartment();
  const view = new EditorView({
    parent,
    ...openingOf(draft, [extensionsFor(session), words.of([])]),
  });
  // The service is the largest download by far.
  void afterFirstPicture().then(() =>
    helpFor(draft.language).start(EDITING[draft.language].startService),
  );

  const stops = [
    effect(() => view.dispatch({ effects: words.reconfigure(wordsOfEditor()) })),
    effect(() => showCode(view, draft.code.value)),
    effect(() => showWarnings(view, session)),
    effect(() => {
      const place = session.placeToShow.value;
      if (place) goTo(view, place.from);
    }),
    session.runner.shown.subscribe(() => settleBreakpoints(view, session)),
    showRun(view, session),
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
    showingCode(draft.language),
    quiz ? EditorState.readOnly.of(true) : editingCode,
    leavingByTab,
    editorHelp,
    explainingByKey(session),
    annotations,
    reportTyping(session.typing),
    breakpointGutter(session),
    pointingAtLines((line) => (pointedLine.value = line)),
    Prec.high(
      keymap.of([
        { key: "Mod-Enter", run: () => (void runner.run("play"), true) },
        { key: "Shift-Mod-Enter", run: () => (void checker?.run(), true) },
      ]),
    ),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      const code = state.doc.toString();
      if (code !== draft.code.peek()) draft.edit(code);
    }),
  ];
}

function wordsOfEditor(): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": t("ui.editor") }),
    tellingKeys(t("ui.editorKeys")),
  ];
}
