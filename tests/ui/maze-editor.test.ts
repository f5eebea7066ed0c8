import { expect, test } from "vitest";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { writeMazeFile } from "../../src/maze/file/write.ts";
import { MazeEditor } from "../../src/ui/mazes/maze-editor.ts";

/** Mazes here are written on one line, with `/` for each line break. */
function editorOf(rows) {
  const editor = new MazeEditor();
  editor.startFrom(readMazeFile(rows.replaceAll("/", "\n")));
  return editor;
}
const rowsOf = ({ maze }) => writeMazeFile(maze.value).split("\n").slice(1, -1).join("/");

test("a quick drag leaves an unbroken road, which one undo takes back", () => {
  const solid = "S####/#####/#####/####E";
  const editor = editorOf(solid);
  editor.flip([1, 1]);
  editor.drag([1, 1], [2, 3]);
  expect(rowsOf(editor)).toBe("S####/#  ##/##  #/####E");
  editor.undo();
  expect(rowsOf(editor)).toBe(solid);
});

test("walls pass over the ends, and may be dragged off the board", () => {
  const editor = editorOf("#####/#S E#/#####");
  editor.flip([1, 2]);
  editor.drag([1, 2], [1, 9]);
  expect(rowsOf(editor)).toBe("#####/#S#E#/#####");
});

test("a door moves with its end, and ends swap", () => {
  const editor = editorOf("#####/     /#####");
  editor.place("entrance", [0, 2]);
  expect(rowsOf(editor)).toBe("##S##/#   E/#####");
  editor.place("exit", [0, 2]);
  expect(rowsOf(editor)).toBe("##E##/#   S/#####");
});

test("resizing keeps the walls that fit, and moves the exit to the new corner", () => {
  const editor = editorOf("#####/  # #/#    /#####");
  editor.resize({ rows: 5, cols: 6 });
  expect(rowsOf(editor)).toBe("######/  #  #/#    #/#     /######");
  editor.resize({ rows: 3 });
  expect(rowsOf(editor)).toBe("######/  #   /######");
});

test("a drawing is unsaved from its first stroke until it is kept, undone or started again", () => {
  const editor = new MazeEditor();
  const steps = [
    [() => {}, false],
    [() => editor.flip([2, 2]), true],
    [() => editor.undo(), false],
    [() => editor.place("exit", [0, 2]), true],
    [() => editor.startBlank(), false],
    [() => editor.undo(), true],
    [() => editor.markAsSaved(editor.maze.value), false],
    [() => editor.flip([2, 2]), true],
  ];
  for (const [step, isUnsaved] of steps) {
    step();
    expect(editor.isUnsaved, String(step)).toBe(isUnsaved);
  }
});
