import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  EditorView,
  highlightSpecialChars,
  highlightWhitespace,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../common/locale.ts";
import { Words } from "../common/words.tsx";
import { NameAndUse } from "./name-and-use.tsx";
import { pasted } from "./unfinished.ts";

const EXAMPLE = "#######\nS...#.#\n###.#.#\n#.....E\n#######";

/** An editor and not a text area, because messages name lines, and spaces matter. */
export function PastePanel({ onUse }: { onUse(name: string, text: string): void }): JSX.Element {
  const { name, text } = pasted;
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      doc: text.peek(),
      extensions: [
        lineNumbers(),
        highlightSpecialChars(),
        highlightWhitespace(),
        placeholder(EXAMPLE),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({
          tabindex: "0",
          "aria-label": t("ui.mazeText"),
          autofocus: "",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) text.value = state.doc.toString();
        }),
      ],
    });
    // Ready for pasting, unless the arrow keys are only passing through on the way to another tab.
    if (!document.activeElement?.matches(":focus-visible")) view.focus();
    return () => view.destroy();
  }, []);

  return (
    <>
      <p class="note">
        <Words text={t("ui.pasteText")} />
      </p>
      <div ref={parent} class="editor" />
      <NameAndUse
        name={name}
        suggestion={t("ui.pastedMaze")}
        disabled={text.value === ""}
        onUse={(chosenName) => onUse(chosenName, text.value)}
      />
    </>
  );
}
