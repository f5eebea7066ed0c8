import type { ComponentChildren, JSX } from "preact";
import { isInside, parseCell, type Cell, type Size } from "../../maze/grid.ts";
import { t } from "../common/locale.ts";
import { Field } from "./field.tsx";

interface Props {
  label: string;
  face?: ComponentChildren;
  cell?: Cell;
  board: Size;
  needsEnter?: boolean;
  onChange(cell: Cell): void;
}

/** Types what could also be clicked or dragged. */
export function CellField({ cell, board, onChange, ...rest }: Props): JSX.Element {
  function commit(text: string): string | undefined {
    const typed = parseCell(text);
    if (!typed || !isInside(board, typed))
      return t("ui.needsCell", { row: board.rows - 1, col: board.cols - 1 });
    onChange(typed);
    return undefined;
  }
  return (
    <Field
      {...rest}
      value={cell?.join(", ") ?? ""}
      placeholder={t("ui.rowColumn")}
      onCommit={commit}
    />
  );
}
