import { Compartment, EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Frame } from "../../trace/calls.ts";
import { createLineCounter } from "../../trace/lines.ts";
import { t } from "../common/language.ts";
import { runsAsTyped } from "../session/runner.ts";
import type { Session } from "../session/session.ts";
import { annotate, annotations, type Annotations } from "./annotations.ts";
import { breakpointGutter } from "./breakpoints.ts";
import { pointingAtLines } from "./pointing.ts";
import { editingCode, showingCode } from "./setup.ts";

export function Editor({ session }: { session: Session }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => mountEditor(element.current!, session), []);
  return <div ref={element} class="editor" />;
}

function mountEditor(parent: HTMLElement, session: Session): () => void {
  const { draft, runner } = session;
  const label = new Compartment();
  const view = new EditorView({
    parent,
    doc: draft.code.value,
    extensions: [extensionsFor(session), label.of([])],
  });
  const wanted = followAnnotations(session);

  const stops = [
    effect(() => {
      const attributes = { "aria-label": t("ui.editor"), "aria-description": t("ui.editorKeys") };
      view.dispatch({ effects: label.reconfigure(EditorView.contentAttributes.of(attributes)) });
    }),
    // Reset, an earlier version, another tab or another language has changed the code.
    effect(() => {
      const insert = draft.code.value;
      if (insert !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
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
      const effects = [annotate.of(latest)];
      const line = latest.current;
      const shouldReveal =
        line &&
        line <= view.state.doc.lines &&
        runner.player.direction.value === 0 &&
        !view.hasFocus;
      const reveal = shouldReveal
        ? [EditorView.scrollIntoView(view.state.doc.line(line).from, { yMargin: 40 })]
        : [];
      view.dispatch({ effects: [...effects, ...reveal] });
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    view.destroy();
  };
}

function extensionsFor(session: Session): Extension {
  const { draft, runner, checker, quiz, pointedLine } = session;
  return [
    showingCode,
    quiz ? EditorState.readOnly.of(true) : editingCode,
    annotations,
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

/** Undefined between an edit and its run, when the old annotations just move with the text. */
function followAnnotations(session: Session): { readonly value: Annotations | undefined } {
  const { draft, runner, inspector } = session;
  const { player } = runner;
  const countLines = computed(() => createLineCounter(player.trace.value));

  return computed(() => {
    const latest = runner.latest.value;
    if (latest?.source !== draft.code.value) return runsAsTyped.value ? undefined : {};
    const problem = latest.trace.problem?.place;
    if (!session.isCurrent) return { problem };

    const { sites, steps } = player.trace.value;
    const frames = player.frames.value;
    const [innermost, chosen] = [frames.at(-1), inspector.selected.value];
    const lineOf = (frame?: Frame): number | undefined => frame && sites[steps[frame.latest]]?.line;
    return {
      current: lineOf(innermost),
      caller: lineOf(chosen === innermost ? frames.at(-2) : chosen),
      counts: countLines.value(player.step.value),
      problem: player.isAtEnd.value ? problem : undefined,
    };
  });
}
