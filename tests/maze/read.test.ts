import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { carveRoute } from "../../src/maze/carve.ts";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { isInside } from "../../src/maze/grid.ts";
import { mazeFromRoute } from "../../src/maze/maze.ts";
import { formatSquares, squaresOf } from "../../src/maze/squares.ts";
import { LOCALES } from "../../src/messages/text.ts";
import { StudentError, translate } from "../../src/messages/message.ts";
import { damaged } from "../workbook/samples.ts";

/** Files here are written on one line, with `/` for each line break. */
const read = (file) => readMazeFile(file.replaceAll("/", "\n"));
const rowsOf = (squares) => formatSquares(squares).split("\n").slice(1, -1);

const MAZE = "#######/    # #/### # #/#      /#######";
const DIGITS = MAZE.replaceAll("#", "1").replaceAll(" ", "0");
const COMMAS = DIGITS.replace(/\d(?=\d)/g, "$&,");

describe("saved files", () => {
  const digits =
    (separator, quote = "") =>
    (row) =>
      [...row]
        .map((square) => quote + ({ "#": 1, " ": 0 }[square] ?? square) + quote)
        .join(separator);
  const saves = fc.record({
    size: fc.record({ rows: fc.integer({ min: 1, max: 6 }), cols: fc.integer({ min: 1, max: 6 }) }),
    seed: fc.nat(999),
    loopOdds: fc.constantFrom(undefined, 3),
    marks: fc.constantFrom("", "SE", "sg", "AB", "ab", "SX", "o$", "AF", "pg", "23"),
    dialect: fc.constantFrom(
      (row) => row,
      (row) => row.trimEnd(),
      (row) => `${row}  `,
      (row) => row.replaceAll(" ", "\u00A0"),
      (row) => row.replaceAll(" ", "."),
      ...[..."+*@W█"].map((wall) => (row) => row.replaceAll("#", wall)),
      ...["", " ", ",", ", ", ";", "\t"].map((separator) => digits(separator)),
      digits(",", '"'),
    ),
    title: fc.constantFrom([], ["My maze"], ["# Maze 1", ""], ["迷宫 101x101"]),
    sizeSeparator: fc.constantFrom(undefined, " ", ",", "x", " × ", "，"),
    blankLines: fc.constantFrom([], [""], ["", ""]),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
    bom: fc.constantFrom("", "\uFEFF"),
  });

  test("every way of saving a maze reads back as that maze", () => {
    const law = fc.property(saves, (save) => {
      const maze = squaresOf(mazeFromRoute(carveRoute(save.size, save.seed, save.loopOdds)));
      const rows = rowsOf(maze);
      if (save.marks) {
        rows[1] = save.marks[0] + rows[1].slice(1);
        rows[maze.rows - 2] = rows[maze.rows - 2].slice(0, -1) + save.marks[1];
      }
      const size = save.sizeSeparator ? [maze.rows + save.sizeSeparator + maze.cols] : [];
      const { blankLines, title } = save;
      const lines = [...blankLines, ...title, ...size, ...rows.map(save.dialect), ...blankLines];
      expect(readMazeFile(save.bom + lines.join(save.lineEnd))).toEqual(maze);
    });
    fc.assert(law, { seed: 1, numRuns: 1000 });
  });

  test.each([
    ["indented", `  ${MAZE.replaceAll("/", "/  ")}`],
    ["with an underlined title", `Maze/====/${MAZE}`],
    ["with a title spelt in marks", `Sea/${MAZE}`],
    ["typed in full-width characters", MAZE.replaceAll("#", "＃").replaceAll(" ", "\u3000")],
    ["from the middle of a sheet", `,,,/,Maze,,/,5,7,,/,${COMMAS.replaceAll("/", ",,/,")}/,,,`],
    ["with a symbol of its own for road", MAZE.replaceAll("#", "X").replaceAll(" ", "O")],
    ["in emoji", MAZE.replaceAll("#", "🟫").replaceAll(" ", "🟩")],
    ["under a banner that outweighs it", `${"* * */".repeat(9)}${MAZE}`],
    ["in a code fence", "```text/" + MAZE + "/```"],
    ["saved by numpy", COMMAS.replace(/\d/g, "$&.000000000000000000e+00")],
    ["in decimals", COMMAS.replace(/\d/g, "$&.0")],
  ])("a maze %s reads like the clean one", (_, file) => {
    expect(read(file)).toEqual(read(`5 7/${MAZE}`));
  });

  test("a size line makes the spaces around a maze road", () => {
    expect(rowsOf(read("3 5/     / S#E /     "))).toEqual(["     ", "  #  ", "     "]);
  });

  test("trimmed road comes back where the border is open anyway", () => {
    expect(rowsOf(read("S  ##/ # #/ ##/   #E/#####"))).toEqual([
      "   ##",
      " # # ",
      " ##  ",
      "   # ",
      "#####",
    ]);
  });

  test("the largest maze is read", () => {
    const maze = read(`S${"#".repeat(1999)}E/${`${"#".repeat(2001)}/`.repeat(2000)}`);
    expect([maze.rows, maze.cols]).toEqual([2001, 2001]);
  });
});

test.each([
  ["marks, before the course's doors", "#####/  E #/#S   /#####", [2, 1], [1, 2]],
  ["the course's doors, before other gaps", "## ##/    #/#    /#####", [1, 0], [2, 4]],
  ["the course's doors, with the exit walled up", "#####/    #/#   #/#####", [1, 0], [2, 4]],
  ["a mark and the only gap", "+++++/+ S +/+++ +", [1, 2], [2, 3]],
  ["a mark and the only gap, trimmed", "+++++/+ S +/+/+++++", [1, 2], [2, 4]],
  ["the only gap and a mark for an exit", "@ @@@/@  F@/@@@@@", [0, 1], [1, 3]],
  ["S and any other mark", "*****/*A S*/*****", [1, 3], [1, 1]],
  ["a letter and then punctuation", "#####/#* o#/#   #/#####", [1, 3], [1, 1]],
  ["a letter and a single dot", "%%%%%/%. P%/%   %/%%%%%", [1, 3], [1, 1]],
  ["two letters, in their order", "@@@@@/@Z.A@/@...@/@@@@@", [1, 3], [1, 1]],
  ["two numbers, in their order", "1,1,1,1/1,10,9,1/1,0,0,1/1,1,1,1", [1, 2], [1, 1]],
  ["two marks of punctuation, as they are read", "#####/#@ $#/#   #/#####", [1, 1], [1, 3]],
  ["two gaps, from the top", "### #/#   #/# ###", [0, 3], [2, 1]],
  ["two gaps, from the left, one trimmed", "#####/#/# ###/    #/#####", [3, 0], [1, 4]],
])("the ends are %s", (_, file, entrance, exit) => {
  expect(read(file)).toMatchObject({ entrance, exit });
});

test.each([
  ["nothing", " //", "empty", {}],
  ["only a size", "5 7/", "empty", {}],
  ["too many rows", "###/".repeat(2002), "tooLarge", { line: 2002 }],
  ["too many columns", "#".repeat(2002), "tooLarge", { line: 1 }],
  ["too large a size", `9999 7/${MAZE}`, "tooLarge", { line: 1 }],
  ["a lattice", "Maze/+--+--+/|     |/+  +--+", "unknownCharacter", { line: 2, found: "-" }],
  ["a typo", MAZE.replace("### ", "#x# "), "loneMark", { line: 3, column: 2, mark: "x" }],
  ["a typo in the top row", MAZE.replace("###", "##3"), "loneMark", { line: 1, column: 3 }],
  ["three symbols that occur once", "+++++/+S x+/+  E+/+++++", "unknownCharacter", { found: "x" }],
  ["two kinds of wall", "+++++/+S  +/+**E+/+   +/+++++", "unknownCharacter", { found: "*" }],
  ["a solution drawn in", "#####/#S**#/#  E#/#   #/#####", "unknownCharacter", { found: "*" }],
  ["one mark in a closed border", "*****/*o  */*****", "loneMark", { mark: "o", gaps: 0 }],
  ["one mark and a wide gap", "*  **/*o  */*****", "loneMark", { gaps: 2 }],
  ["one mark in both cases", "#####/#s S#/#####", "extraMark", { line: 2 }],
  ["a field whose border may be road", "SOOOO/OXXOO/OOXXO/OOOOE", "unclearWall", { line: 1 }],
  ["a way drawn in #", "oo##oo/@###oo/ooo##%/oooo#o", "unclearWall", { line: 1 }],
  ["a size on two lines", "10/5/XXXXX/XS EX/XXXXX", "unknownNumbers", { line: 1 }],
  ["strange road and an open border", "XOOXX/XSOEX/XXOXX", "unclearWall", { line: 1 }],
  ["a short row in other symbols", "@@@@@/@o @/@  *@/@@@@@", "rowWidth", { line: 2 }],
  ["bytes that were not text", MAZE.replaceAll("#", "\uFFFD"), "unknownCharacter", { line: 1 }],
  ["a top row of another symbol", `XXXXXXX/${MAZE}`, "unknownCharacter", { line: 1 }],
  ["an invisible character", `${MAZE}\u200B`, "unknownCharacter", { found: "U+200B" }],
  ["text below the maze", `${MAZE}//by Li`, "unknownCharacter", { line: 7 }],
  ["a tab", MAZE.replace("    ", "\t"), "tab", { line: 2, column: 1 }],
  ["another number", COMMAS.replace("0,0", "200,200"), "unknownValue", { line: 2, found: "200" }],
  ["a word for a mark", "1,1,1,1/1,2,NaN,1/1,0,0,1/1,1,1,1", "unknownValue", { found: "NaN" }],
  ["an empty field", COMMAS.replace("0,0", "0,"), "emptyValue", { line: 2, column: 2 }],
  ["coordinates above the maze", `5 7/3 6/${DIGITS}`, "unknownNumbers", { line: 2 }],
  ["a missing row", `6 7/${MAZE}/`, "sizeMismatch", { line: 1, foundRows: 5 }],
  ["columns before rows", `7 5/${MAZE}`, "sizeMismatch", { line: 1, foundCols: 7 }],
  ["a short row", MAZE.replace("### #", "## #"), "rowWidth", { line: 3, found: 6, expected: 7 }],
  ["a short row and a trimmed exit", "#####/    #/# ##/#/#####", "rowWidth", { line: 3 }],
  ["a short row between marks", "#####/#S #/#  E#/#####", "rowWidth", { line: 2 }],
  ["an exit row cut among its spaces", MAZE.replace("#      ", "#  "), "rowWidth", { line: 4 }],
  ["a last row cut off", MAZE.slice(0, -3), "rowWidth", { line: 5 }],
  ["a row without its first wall", MAZE.replace("### # #", " ## ##"), "rowWidth", { line: 3 }],
  ["one short row in an open border", "S  ##/ # #/   #E/#####", "rowWidth", { line: 2 }],
  ["a long row", MAZE.replace("### #", "#### #"), "rowWidth", { line: 3, found: 8 }],
  ["a short row of digits", DIGITS.replace("1000000", "100000"), "rowWidth", { line: 4 }],
  ["two mazes", `${MAZE}//${MAZE}`, "blankLine", { line: 6 }],
  ["dots and spaces", MAZE.replace("    ", "...."), "mixedRoad", { line: 2 }],
  ["spaces round an open edge", " S # /   # /   E ", "unclearEdge", { line: 1 }],
  ["a space after each square", "# # # #/S     #/# # E #", "spacedOut", { line: 1 }],
  ["0 for wall", "00000/0S110/00010/0E110/00000", "inverted", { line: 1 }],
  ["two entrances", "#S#/#S#/#E#", "extraMark", { line: 2, otherLine: 1 }],
  ["two exits", "#S#/#E#/#G#", "extraMark", { line: 3, mark: "G", other: "E" }],
  ["marks of two pairs", "#S#/#A#/#B#", "extraMark", { line: 2 }],
  ["one mark", MAZE.replace("    ", " s  "), "loneMark", { line: 2, mark: "s", gaps: 2 }],
  ["no gap", "###/# #/###", "noEnds", { line: 1, lastLine: 3, gaps: 0 }],
  ["one wide gap", "#  #/#  #/####", "noEnds", { gaps: 2 }],
  ["three gaps", "# # #/#   #/## ##", "noEnds", { gaps: 3 }],
])("a file with %s is refused", (_, file, key, values) => {
  const { detail } = refusalOf(file);
  expect(detail).toMatchObject({ key: `maze.${key}`, values });
  for (const locale of LOCALES) expect(translate(detail, locale)).not.toContain("undefined");
});

test("any text or damaged file gives a whole maze or a message", () => {
  const texts = fc.string({
    unit: fc.constantFrom(..."####++   ..0011,,SE3x\t///"),
    maxLength: 30,
  });
  const files = [MAZE, `5 7/${DIGITS}`, `\ufeffMaze,,/5,7/${COMMAS}`, "#####/#S E#/#####"];
  const law = fc.property(fc.oneof(texts, ...files.map(damaged)), (file) => {
    const refusal = refusalOf(file);
    if (refusal) return void expect(refusal.message).not.toMatch(/undefined|NaN/);
    const { rows, cols, road, entrance, exit } = read(file);
    expect(road).toHaveLength(rows * cols);
    expect(road[entrance[0] * cols + entrance[1]]).toBe(1);
    expect(isInside({ rows, cols }, exit)).toBe(true);
  });
  fc.assert(law, { seed: 1, numRuns: 10_000 });
});

function refusalOf(file) {
  try {
    read(file);
  } catch (error) {
    if (error instanceof StudentError) return error;
    throw error;
  }
}
