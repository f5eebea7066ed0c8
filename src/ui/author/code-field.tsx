import { Compartment } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LanguageId } from "../../languages/list.ts";
import { phrase } from "../common/say.tsx";
import { keyHint, tabFocusMode } from "../editor/accessibility.ts";
import { editExtensions, viewExtensions } from "../editor/setup.ts";

interface Props {
  label: string;
  /** It is read only once, so give the field a `key`. */
  language: LanguageId;
  example: string;
  value: string;
  onChange(code: string): void;
}

/** An editor for code that is a field of a form, and has no run beside it. */
export function CodeField(props: Props): JSX.Element {
  const { label, language, example, value } = props;
  const [element, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined)];
  const [latest, labels] = [useRef(props), useRef(new Compartment())];
  latest.current = props;

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of(({ docChanged, state }) => {
      const code = state.doc.toString();
      if (docChanged && code !== latest.current.value) latest.current.onChange(code);
    });
    view.current = new EditorView({
      parent: element.current!,
      doc: value,
      extensions: [
        ...[viewExtensions(language), editExtensions, lineNumbers(), tabFocusMode],
        ...[placeholder(example), labels.current.of([]), report],
      ],
    });
    return () => view.current!.destroy();
  }, []);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label });
    const effects = labels.current.reconfigure([named, keyHint(phrase("author.codeKeys"))]);
    view.current!.dispatch({ effects });
  }, [label]);

  // For when an earlier version, a file or another tab changes it.
  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() !== value)
      view.current!.dispatch({ changes: { from: 0, to: doc.length, insert: value } });
  }, [value]);

  return <div ref={element} class="editor code-field" translate={false} />;
}
