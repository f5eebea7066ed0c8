// The code that a student starts from where the course supplies none.
import type { Text } from "../messages/text.ts";
import type { LanguageId } from "./list.ts";

interface Starters {
  /** For a lesson's sketch that has no code in this language. */
  blank: Text;
  playground: string;
  /** What the empty fields of a teacher's exercise show. */
  exercise: { starter: string; solution: string };
  /** The playground's reminders of how to use a maze. Its others suit every language. */
  mazeReminders: string[];
}

const TYPESCRIPT_TREE = `const depth = param("depth", 8, { min: 1, max: 14 });
const angle = param("angle", 24, { min: 0, max: 90 });

function shrink(length) {
  return length * random.uniform(0.7, 0.8);
}

function branch(length, levels) {
  if (levels === 0) {
    dot(9, random.choice(["hotpink", "pink"]));
    return;
  }
  pensize(levels);
  forward(length);
  left(angle);
  branch(shrink(length), levels - 1);
  right(2 * angle);
  branch(shrink(length), levels - 1);
  left(angle);
  penup();
  back(length);
  pendown();
}

penup();
goto(0, -250);
pendown();
left(90);
pencolor("saddlebrown");
branch(130, depth);
`;

const PYTHON_IMPORTS = `import random
from turtle import *
from turtlemaze import *
`;

const PYTHON_TREE = `${PYTHON_IMPORTS}
depth = param("depth", 8, min=1, max=14)
angle = param("angle", 24, min=0, max=90)

def shrink(length):
    return length * random.uniform(0.7, 0.8)

def branch(length, levels):
    if levels == 0:
        dot(9, random.choice(["hotpink", "pink"]))
        return
    pensize(levels)
    forward(length)
    left(angle)
    branch(shrink(length), levels - 1)
    right(2 * angle)
    branch(shrink(length), levels - 1)
    left(angle)
    penup()
    back(length)
    pendown()

penup()
goto(0, -250)
pendown()
left(90)
pencolor("saddlebrown")
branch(130, depth)
`;

export const STARTERS: Record<LanguageId, Starters> = {
  typescript: {
    blank: { en: "// Write your sketch here.\n", zh: "// 在这里写你的程序。\n" },
    playground: TYPESCRIPT_TREE,
    exercise: {
      starter: "function factorial(n) {\n}\n\nprint(factorial(4));",
      solution:
        "function factorial(n) {\n  if (n === 0) return 1;\n  return n * factorial(n - 1);\n}",
    },
    mazeReminders: ["makeBoard(rows, cols)", "givenRoute()", 'pickCell("start")'],
  },
  python: {
    blank: {
      en: `${PYTHON_IMPORTS}\n# Write your sketch here.\n`,
      zh: `${PYTHON_IMPORTS}\n# 在这里写你的程序。\n`,
    },
    playground: PYTHON_TREE,
    exercise: {
      starter: "def factorial(n):\n    pass\n\nprint(factorial(4))",
      solution:
        "def factorial(n):\n    if n == 0:\n        return 1\n    return n * factorial(n - 1)",
    },
    mazeReminders: ["make_board(rows, cols)", "given_route()", 'pick_cell("start")'],
  },
};
