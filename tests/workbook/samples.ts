import fc from "fast-check";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { StudentError } from "../../src/messages/message.ts";

export const MAZE = readMazeFile("3 5\n#S###\n#   #\n###E#\n");

/** What tests/fixtures/formats/link-1.txt holds. */
export const SKETCH = {
  origin: { course: "turtle-maze", sketch: "find-path" },
  language: "typescript",
  code: '// 迷宫 🐢\nprint(input("Name?"), param("rows", 5), loadMaze().cols);\n',
  seed: 969,
  params: { rows: 8, order: "RDLU", backwards: true, start: [3, 4] },
  answers: ["李明"],
  maze: { name: "迷宫.txt", squares: MAZE },
};

/** What tests/fixtures/formats/link-2.txt holds. */
export const PYTHON_SKETCH = {
  ...SKETCH,
  language: "python",
  code: '# 迷宫 🐢\nfrom turtlemaze import *\nprint(input("Name?"), param("rows", 5), load_maze().cols)\n',
};

/** What tests/fixtures/formats/hand-in-1.json holds. */
export const HAND_IN = {
  course: "turtle-maze",
  student: "李明",
  savedAt: 1798200000000,
  work: {
    carve: {
      version: 1,
      code: "forward(100); // 前进\n",
      savedAt: 1798190000000,
      writer: "k3j9x2",
      earlier: [{ code: "forward(50);\n", savedAt: 1798100000000 }],
      seed: 969,
      params: { rows: 8, order: "RDLU", backwards: true, start: [3, 4] },
      answers: ["3 4"],
      maze: "own:abc",
      hintsShown: 2,
      passedCode: "forward(75);\n",
    },
    "#playground": { version: 1, code: "circle(40);\n" },
    "since-removed": { version: 1, code: "left(90);\n", addedLater: ["kept"] },
  },
  mazes: [{ id: "abc", name: "迷宫.txt", addedAt: 1798000000000, maze: MAZE }],
  unreadable: { "work:spiral": '{"version":2}', "unreadable:carve:1798000000000": '{"code":"for' },
};

/** What tests/fixtures/formats/hand-in-2.json holds. */
export const HAND_IN_2 = {
  ...HAND_IN,
  courseTitle: "用递归走迷宫",
  work: {
    ...HAND_IN.work,
    "#python:carve": {
      version: 1,
      code: "forward(100)  # 前进\n",
      savedAt: 1798195000000,
      writer: "k3j9x2",
      earlier: [{ code: "forward(50)\n", savedAt: 1798192000000 }],
      passedCode: "forward(100)  # 前进\n",
    },
  },
};

/** Names that mean something to every object. */
export const AWKWARD_NAMES = ["__proto__", "constructor", "prototype", "toString"];

/** What `read` returns, or the key of its refusal. Any other error fails the test. */
export function outcomeOf(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    return error.detail.key;
  }
}

/** The text with up to three stretches removed, added or replaced. */
export function damaged(text) {
  const added = fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: "binary", maxLength: 2 }));
  const place = fc.noBias(fc.nat(text.length));
  const edit = fc.tuple(place, fc.constantFrom(0, 1, 2, 40), added);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((old, [at, gone, put]) => old.slice(0, at) + put + old.slice(at + gone), text),
    );
}

/** The JSON value with one of its parts, at any depth, replaced by any other. */
export function misshapen(value) {
  const pathsIn = (part) =>
    part && typeof part === "object"
      ? Object.keys(part).flatMap((key) => [[key], ...pathsIn(part[key]).map((p) => [key, ...p])])
      : [];
  return fc
    .tuple(fc.constantFrom(...pathsIn(value)), fc.jsonValue({ maxDepth: 2 }))
    .map(([path, other]) => {
      const copy = structuredClone(value);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = other;
      return copy;
    });
}
