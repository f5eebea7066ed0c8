import { expect, test } from "vitest";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { writeMazeFile } from "../../src/maze/file/write.ts";
import { Drawing } from "../../src/ui/mazes/maze-editor.ts";

/** Mazes here are written on one line, with `/` for each line break. */
function drawingOf(rows) {
  const drawing = new Drawing();
  drawing.startFrom(readMazeFile(rows.replaceAll("/", "\n")));
  return drawing;
}
const rowsOf = ({ maze }) => writeMazeFile(maze.value).split("\n").slice(1, -1).join("/");

test("a quick drag leaves an unbroken road, which one undo takes back", () => {
  const solid = "S####/#####/#####/####E";
  const drawing = drawingOf(solid);
  drawing.flip([1, 1]);
  drawing.drag([1, 1], [2, 3]);
  expect(rowsOf(drawing)).toBe("S####/#  ##/##  #/####E");
  drawing.undo();
  expect(rowsOf(drawing)).toBe(solid);
});

test("walls pass over the ends, and may be dragged off the board", () => {
  const drawing = drawingOf("#####/#S E#/#####");
  drawing.flip([1, 2]);
  drawing.drag([1, 2], [1, 9]);
  expect(rowsOf(drawing)).toBe("#####/#S#E#/#####");
});

test("a door moves with its end, and ends swap", () => {
  const drawing = drawingOf("#####/     /#####");
  drawing.place("entrance", [0, 2]);
  expect(rowsOf(drawing)).toBe("##S##/#   E/#####");
  drawing.place("exit", [0, 2]);
  expect(rowsOf(drawing)).toBe("##E##/#   S/#####");
});

test("resizing keeps the walls that fit, and moves the exit to the new corner", () => {
  const drawing = drawingOf("#####/  # #/#    /#####");
  drawing.resize({ rows: 5, cols: 6 });
  expect(rowsOf(drawing)).toBe("######/  #  #/#    #/#     /######");
  drawing.resize({ rows: 3 });
  expect(rowsOf(drawing)).toBe("######/  #   /######");
});

test("a drawing is unsaved from its first stroke until it is kept, undone or started again", () => {
  const drawing = new Drawing();
  const steps = [
    [() => {}, false],
    [() => drawing.flip([2, 2]), true],
    [() => drawing.undo(), false],
    [() => drawing.place("exit", [0, 2]), true],
    [() => drawing.startBlank(), false],
    [() => drawing.undo(), true],
    [() => drawing.markAsSafe(drawing.maze.value), false],
    [() => drawing.flip([2, 2]), true],
  ];
  for (const [step, isUnsaved] of steps) {
    step();
    expect(drawing.isUnsaved, String(step)).toBe(isUnsaved);
  }
});
