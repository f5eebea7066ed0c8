export const FACTORIAL = {
  id: "k3j9x2",
  title: "Factorial 阶乘",
  task: "Write `factorial(n)`.",
  hints: ["Start with **0**."],
  language: "python",
  starter: "def factorial(n):\n    pass\n",
  solution: "def factorial(n):\n    return n * factorial(n - 1) if n else 1\n",
  examples: "factorial(0) -> 1\nfactorial(7)",
  isRecursive: true,
  answers: "",
};

export const LINE = {
  id: "p0q1r2",
  title: "A line",
  task: "Draw it as long as you are told, and say so.",
  hints: [],
  language: "typescript",
  starter: "",
  solution: "",
  recorded: { of: "0a1b2c3d", sketch: 'goto(50,0)\nprint("Done")', results: [] },
  examples: "",
  isRecursive: false,
  answers: "50",
};

/** What exercises-1.json and exercises-link-1.txt in tests/fixtures/formats hold. */
export const SET = { title: "Week 1", givenAt: 1798200000000, exercises: [FACTORIAL, LINE] };

/** What feedback-1.json holds. */
export const FEEDBACK = {
  course: "turtle-maze",
  student: "李雷",
  studentId: "s1t2u3",
  savedAt: 1798300000000,
  feedback: {
    carve: { comment: "Good.\n很好。", mark: "passed", writtenAt: 1798290000000 },
    "#assigned-k3j9x2": { comment: "What about 0?", writtenAt: 1798291000000 },
  },
};
