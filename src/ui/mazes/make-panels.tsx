import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  EditorView,
  highlightSpecialChars,
  highlightWhitespace,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { useSignal, type Signal } from "@preact/signals";
import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../maze/grid.ts";
import { MAX_SIDE, type SquareMaze } from "../../maze/squares.ts";
import { IconButton, RadioRow } from "../common/buttons.tsx";
import { Field } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { MessageText } from "../common/words.tsx";
import { ENDS, LEAST_SIDE } from "./maze-editor.ts";
import { SquareBoard } from "./square-board.tsx";
import { drawn, pasted } from "./unfinished.ts";

const TOOLS = ["squares", ...ENDS] as const;
const SIDE_LIMITS = { min: LEAST_SIDE, max: MAX_SIDE };

const EXAMPLE = "#######\nS...#.#\n###.#.#\n#.....E\n#######";

const MOST_NAME_CHARACTERS = 80;

interface Props {
  chosenMaze(): SquareMaze;
  onUse(name: string, maze: SquareMaze): void;
}

export function DrawPanel({ chosenMaze, onUse }: Props): JSX.Element {
  const { editor, name } = drawn;
  const maze = editor.maze.value;
  const chosenTool = useSignal<(typeof TOOLS)[number]>("squares");
  const tool = chosenTool.value;

  const commitSide = (side: keyof Size) => (text: string) => {
    const length = Number(text);
    if (!Number.isInteger(length) || length < LEAST_SIDE || length > MAX_SIDE)
      return t("ui.needsSide", SIDE_LIMITS);
    editor.resize({ [side]: length });
    return undefined;
  };

  return (
    <>
      <div class="bar toolbar">
        <RadioRow
          label={t("ui.mazeTool")}
          options={TOOLS}
          chosen={tool}
          nameOf={(each) => t(`ui.tool.${each}`)}
          onChoose={(each) => (chosenTool.value = each)}
        />
        <IconButton
          icon={Undo2}
          label={t("ui.undo")}
          aria-disabled={editor.earlier.value.length === 0}
          onClick={() => editor.undo()}
        />
        <span class="spacer" />
        {(["rows", "cols"] as const).map((side) => (
          <Field
            key={side}
            label={t(side === "rows" ? "ui.mazeRows" : "ui.mazeCols")}
            value={String(maze[side])}
            numeric={SIDE_LIMITS}
            onCommit={commitSide(side)}
          />
        ))}
        <div class="bar">
          <button onClick={() => editor.startBlank()}>{t("ui.startBlank")}</button>
          <button onClick={() => editor.startFrom(chosenMaze())}>{t("ui.startFromChosen")}</button>
        </div>
      </div>
      <p class="note">{t(tool === "squares" ? "ui.drawText" : `ui.ask.${tool}`)}</p>
      <SquareBoard
        maze={editor.maze}
        onClick={(square) =>
          tool === "squares" ? editor.flip(square) : editor.place(tool, square)
        }
        onDrag={tool === "squares" ? (from, to) => editor.drag(from, to) : undefined}
        onTypeEnd={(end, square) => editor.place(end, square)}
      />
      <NameForm
        name={name}
        suggestion={t("ui.drawnMaze")}
        onUse={(chosenName) => onUse(chosenName, editor.maze.value)}
      />
    </>
  );
}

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
        <MessageText text={t("ui.pasteText")} />
      </p>
      <div ref={parent} class="editor" />
      <NameForm
        name={name}
        suggestion={t("ui.pastedMaze")}
        disabled={text.value === ""}
        onUse={(chosenName) => onUse(chosenName, text.value)}
      />
    </>
  );
}

interface NameFormProps {
  name: Signal<string>;
  /** Stands in while no name is typed. */
  suggestion: string;
  disabled?: boolean;
  onUse(name: string): void;
}

/** Names a maze that was pasted or drawn, and chooses it. */
function NameForm({ name, suggestion, disabled, onUse }: NameFormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onUse(name.value.trim() || suggestion);
  }
  return (
    <form class="bar dialog-foot" onSubmit={submit}>
      <label class="field">
        {t("ui.mazeName")}
        <input
          class="maze-name"
          value={name.value}
          placeholder={suggestion}
          maxLength={MOST_NAME_CHARACTERS}
          autocomplete="off"
          onInput={({ currentTarget }) => (name.value = currentTarget.value)}
        />
      </label>
      <span class="spacer" />
      <button class="primary" disabled={disabled}>
        {t("ui.useMaze")}
      </button>
    </form>
  );
}
