// Slips that JavaScript runs without complaint. The shape of a row is described in kinds.test.ts.
export const SILENT_KINDS = {
  "a value that is lost": {
    caught: [
      [
        "missingReturn",
        "function f(n) {\n if (n < 1) return 1;\n ▸n * f(n - 1);\n}\nprint(f(1));",
        "1",
      ],
      [
        "missingReturn",
        "function f(n) {\n if (n < 1) return 1;\n else ▸f(n - 1);\n}\nprint(f(3));",
        "1",
      ],
      ["missingReturn", "function f(n) {\n ▸n < 1 ? 1 : n * f(n - 1);\n}\nprint(f(3));", "6"],
      ["missingReturn", "function f(a, b) {\n ▸a === b;\n}\nprint(f(1, 1));", "true"],
      ["missingReturn", "function f(r) {\n ▸[r, 0];\n}\nprint(f(1));", "[1, 0]"],
      ["missingReturn", "print([1].map((x) => {\n ▸x * 2;\n}));", "[2]"],
      ["unusedValue", "let n = 1;\n▸n + 1;\nprint(n);"],
      ["unusedValue", "let n = 1.5;\n▸Math.floor(n);\nprint(n);"],
      ["unusedValue", 'let s = "a";\n▸s.toUpperCase();\nprint(s);'],
    ],
    fine: [
      "function f(n) { if (n < 1) return 0; print(n); f(n - 1); } f(2);",
      "function f(n) { n > 0 && f(n - 1); print(n); } f(2);",
      "function f(n) { n > 0 ? f(n - 1) : null; } f(2);",
      "function f(n) { n > 0 ? f(n - 1) : null; }",
      '"use strict"; function f() { "use strict"; }',
    ],
  },
  "a missing argument": {
    caught: [
      ["type.tooFew", "function row(size, n) { for (let i = 0; i < n; i++) dot(size); }\n▸row(5);"],
      ["type.tooFew", "const half = (n) => n / 2, f = (a, b) => half(b);\nprint(▸f(1));"],
    ],
    fine: [
      "function f(a, b) { if (b === undefined) b = 1; print(a + b); } f(1);",
      "function f(a, b = 1, c?: number) { print(a + b, c); } f(1);",
      "function f(a, b) { if (a > 0) print(b + 1); } f(0); f(1, 2);",
      "function f(n, limit, note) { if (n > limit) return; print(n, note); } f(1);",
    ],
  },
  "a bare alternative": {
    caught: [
      [
        "bareAlternative",
        'const x = "a";\nif (▸x === "W" || "v" || "^") print(1); else print(0);',
        "0",
      ],
      ["bareAlternative", "const x = 2;\nif (▸x !== 1 && 2) print(1); else print(0);", "0"],
      ["bareAlternative", 'const x = "a", A = "W", B = "v";\nprint(▸x === A || B);', "false"],
      ["bareAlternative", 'const x = "v";\nprint(▸x !== "W" || "v");'],
      ["bareAlternative", 'const x = "v";\nprint(x === (▸"W" || "v"));'],
      ["bareAlternative", "switch (2) {\n case ▸1 || 2: print(1);\n}"],
    ],
    fine: [
      'const n = 2, s = ""; print(s || "none", (n !== 1 && "s") || "", n === 1 || n === 2);',
      "const x = 1, force = true; if (x === 0 || force) print(x);",
    ],
  },
  "a function that is never called": {
    caught: [
      [
        "p5Setup",
        "function ▸setup() { createCanvas(400, 400); }\nfunction draw() { background(220); }",
      ],
      [
        "neverCalled",
        'function side() { forward(9); }\nfunction ▸square() { side(); }\npencolor("red");',
      ],
      [
        "neverCalled",
        "function ▸down(n) { print(n); if (n) down(n - 1); }\nfunction spare() { dot(); }",
      ],
    ],
    fine: [
      "function factorial(n) { print(n); return n < 1 ? 1 : n * factorial(n - 1); }",
      "function factorial(n) {}",
      "function spare() { forward(9); } dot();",
      "function setup() { penup(); } function draw() { dot(); } setup(); draw();",
    ],
  },
  "a brace that closes too late": {
    caught: [
      [
        "misplacedBrace",
        "function f(n) {\n  if (n > 1) ▸{\n    print(0);\n  print(n);\n}\n\nprint(2);\nf(1);\n}",
        "2|1",
      ],
      [
        "misplacedBrace",
        "function f() {\n  for (const n of [1, 2]) {\n    if (n > 1) ▸{\n      print(n);\n  }\n  return 3;\n}\n}\nprint(f());",
        "2|3",
      ],
    ],
    fine: [
      "for (const n of [1]) {\n  print(1);\nprint(2);\nprint(3);\n}",
      "function f() {\nif (1) {\nprint(1);\n}\n\nprint(2);\n}\nf();",
      "for (const n of [1]) {\n  if (n) {\n    print(1);\n}\n}",
    ],
  },
  "searching for an array": {
    caught: [
      ["arrayAsKey", "const s = new Set([[0, 1]]);\n▸s.add([0, 1]);"],
      ["soughtArray", "print(▸[[0, 1]].includes([0, 1]));", "true"],
      [
        "soughtArray",
        "function f(visited, i, j) {\n return ▸visited.includes([i, j]);\n}\nprint(f([[1, 2]], 1, 2));",
        "true",
      ],
      [
        "soughtArray",
        "function f(path, cell) {\n return ▸path.indexOf(cell);\n}\nprint(f([[0, 0], [1, 2]], [1, 2]));",
        "1",
      ],
      [
        "soughtArray",
        "const path = [{ r: 1, c: 2 }], cell = { r: 1, c: 2 };\n▸path.includes(cell);",
      ],
      ["arrayAsKey", "const s = new Set(); s.add([0, 1]);\nprint(▸s.has([0, 1]));"],
      [
        "arrayAsKey",
        "const get = (table, cell) =>\n ▸table.get(cell);\nget(new Map([[[1, 2], 5]]), [1, 2]);",
      ],
    ],
    fine: [
      "const a = [0, 1]; print([a].includes(a), [a].includes(5), [1, 2].includes(2));",
      "const a = [0, 1], b = [1, 1], s = new Set([a]); print(s.has(a), s.has(b));",
      'const s = new Set(["0,1"]); print(s.has(String([0, 1])), "0,1".includes([0, 1]));',
      "class Cells { has([r, c]) { return r === c; } } print(new Cells().has([1, 1]));",
    ],
  },
  "comparing arrays": {
    caught: [
      ["equalArrays", "const p = [2, 3], goal = [2, 3];\nprint(▸p === goal);", "true"],
      [
        "equalArrays",
        "function f(cell, goal) {\n return ▸cell !== goal && true;\n}\nf([0, 0], [1, 1]); print(f([1, 1], [1, 1]));",
        "false",
      ],
      ["equalArrays", "const r = 2, c = 3;\nprint(▸[r, c] == [2, 3]);", "true"],
      ["equalArrays", "function never(cell: number[]) {\n return ▸(cell as any) === [0, 0];\n}"],
      ["equalArrays", "switch ([1, 2]) {\n case ▸[1, 2]: print(1);\n}"],
      ["equalsEmpty", "const q = [];\nprint(▸q == []);", "true"],
    ],
    fine: [
      "const p = [2, 3], q = p; print(p === q, p[0] === q[0], p === null);",
      "const g = [[0, 0], [0, 0]]; for (const row of g) print(row === g[1]);",
      'const a = [1, 2], b = [1, 2]; print("a === b", a === b, [1, 2] == "1,2");',
    ],
  },
  "`in` as a search": {
    caught: [
      ["pairInArray", "const seen = [[0, 0]];\nprint(▸![0, 0] in seen);", "false"],
      ["inArray", "print(▸5 in [5, 6]);", "true"],
      [
        "inArray",
        "function f(x, list) {\n return ▸x in list;\n}\nprint([[5, 6]].map((l) => f(0, l))[0]);",
        "false",
      ],
      ["pairInArray", "const links = [[0, 1]];\nprint(!(▸[0, 1] in links));", "false"],
      ["pairInArray", "const links = [[0, 1]], r = 0;\nprint(▸(r, 1) in links);", "true"],
      ["inTable", "const seen = new Set([7]);\nprint(▸7 in seen);", "true"],
    ],
    fine: [
      'const o = { a: 1 }; print("a" in o, "length" in []);',
      "const memo = []; function f(n) { if (n in memo) return memo[n]; memo[n] = n; } f(1); f(1);",
      "const seen = {}; seen[[0, 1]] = true; print([0, 1] in seen);",
    ],
  },
  "`for … in`": {
    caught: [
      ["forIn", "const d = [5, 6];\nfor (const p ▸in d) print(p + 1);", "6|7"],
      ["forIn", "const d = [[5, 6]];\nfor (const [i, j] ▸in d) print(i, j);", "5 6"],
      ["forIn", "[[[7]]][0].forEach((row) => {\n for (let x ▸in row) print(x);\n});", "7"],
      ["forIn", "for (const x ▸in new Set([4])) print(x);", "4"],
    ],
    fine: [
      "const o = { a: 1 }; for (const k in o) print(k);",
      "const d = [5]; for (const i in d) print(i, d[i]);",
    ],
  },
  "shared rows": {
    caught: [
      [
        "sharedRow",
        "const g = ▸Array(2).fill(Array(2).fill(0));\ng[0][0] = 1; print(g);",
        "[[1, 0], [0, 0]]",
      ],
      ["sharedRow", "function grid(h, w) {\n return ▸new Array(h).fill(new Array(w).fill(0));\n}"],
      [
        "sharedRow",
        "const row = [0, 0];\nconst g = ▸Array(2).fill(row);\nfunction mark(m) { m[0][0] = 1; } mark(g);",
      ],
      [
        "sharedRow",
        "const row = [0, 0], g = [];\nfor (let i = 0; i < 2; i++) g.push(▸row);\ng[0][0] = 1;",
      ],
      [
        "sharedRow",
        "const row = [0, 0];\nconst g = Array.from({ length: 2 }, () => ▸row);\ng[0][0] = 1;",
      ],
      ["sharedList", "const g = ▸Array(2).fill([]);\ng[0].push(1); print(g);", "[[1], []]"],
      [
        "sharedList",
        "const g = Array.from({ length: 1 }, () =>\n ▸Array(2).fill([]));\ng[0][0].push(1); print(g);",
        "[[[1], []]]",
      ],
      ["sharedList", "const g = ▸Array(2).fill({ n: 0 });\ng[0].n++; print(g[1].n);", "0"],
    ],
    fine: [
      "const g = Array.from({ length: 2 }, () => Array(2).fill(0)); g[0][0] = 1;",
      "const from = Array.from({ length: 2 }, () => Array(2).fill([-1, -1])); from[0][0] = [1, 1];",
      "const g = Array(2).fill([]).map(() => []); g[0].push(1);",
      "const g = []; for (let i = 0; i < 2; i++) { const row = [0]; g.push(row); } g[0][0] = 1;",
    ],
  },
  "empty places": {
    caught: [
      ["emptyPlace", "print(▸Array(2)[0] === 0);"],
      ["emptyPlace", "const count = new Array(3);\n▸count[1]++;"],
      [
        "emptyPlace",
        "const g = Array.from({ length: 2 }, () => Array(2));\nif (▸g[0][1] == false) print(1);",
      ],
      ["skippedPlaces", "print(▸Array(2).map(() => [0, 0]));", "[[0, 0], [0, 0]]"],
      ["skippedPlaces", "const a = new Array(2);\n▸a.forEach((_, i) => print(i));", "0|1"],
    ],
    fine: [
      "const seen = Array(3); if (!seen[1]) seen[1] = true; print(seen[0] === true);",
      "const a = Array(2); a[0] = 1; a[1] = 2; print(a.map((x) => x), [...Array(2)].map(() => 0));",
      "const d = Array(3); d[0] = 0; print(d[1] === 0);",
    ],
  },
  "indexes outside": {
    caught: [
      ["beforeStart", "const s = [1, 2];\nprint(▸s[-1]);", "2"],
      ["beforeStart", "function f(m, r) {\n return ▸m[r][-1];\n}\nprint(f([[1, 2]], 0));", "2"],
      ["beforeStart", "const unused = {}; [[1, 2]].forEach((s) =>\n print(▸s[-2]));", "1"],
      ["beforeStart", "const s = [1, 2];\n▸s[-1] = 5; print(s);", "[1, 5]"],
      ["outside", "const m = [[0]], c = 0;\nif (!m[0][c - 1])\n ▸m[0][c - 1] = 1;"],
      [
        "outside",
        "const m = Array.from({ length: 2 }, () => Array(2).fill(0));\nif (!m[0][2])\n ▸m[0][2] = 1;",
      ],
      ["outside", "const a = [1, 2]; let sum = 0;\nfor (let i = 0; i <= 9; i++) sum += ▸a[i];"],
      ["outside", "const last = (a) =>\n ▸a[a.length];\nprint(last([1]));"],
      ["negativeIndex", "function never(path) {\n return ▸path[-1];\n}"],
      ["outsideEmpty", "const a = [];\nprint(▸a[0]);"],
      ["indexNotWhole", "const a = [1, 2, 3];\nconst mid = ▸a[a.length / 2]; print(mid);"],
      ["pairAsIndex", "const g = [[1]], cell = [0, 0];\nprint(▸g[cell]);"],
      ["indexedTable", "const m = new Map();\n▸m[1] = 2;"],
    ],
    fine: [
      "const p = [1, 2]; p.forEach((c, i) => { const before = p[i - 1]; if (i > 0) print(before + c); });",
      "function ok(g, r) { const row = g[r]; if (r < 0) return false; return row[0] === 1; } ok([[1]], -1);",
      "const g = Array.from({ length: 2 }, () => Array(2).fill(0)); g[0][g[0].length] = 1;",
      "const g = [[1]], i = -1, j = 5; print(g[i]?.[j], g[0][j] === undefined, g[0][j] ?? 0, g[0][j] || 0);",
      "const g = [[1]]; for (const i of [-1, 0, 1]) if (g[i] && g[i][i]) print(i); print(g[0][3] === 0);",
      "const g = [[1]]; for (const i of [-1, 0]) { const row = g[i]; if (!row) continue; print(row[0]); }",
      'const at = (s, i) => s[i]; if (at("ab", 5) === "#") print(1); print(["a"][-1] ?? "none");',
      "const a = []; a[0] = 1; a[3] = 2; const g = [[]]; g[0][2] = 1; const n = []; n[2] = (n[2] || 0) + 1;",
      'const names = { [-1]: "left" }; const f = (o) => o[-1]; print(names[-1], [names].map(f));',
      "const g = [[1]]; try { g[4][0]; } catch { print(0); }",
    ],
  },
  "`//` as division": {
    caught: [
      ["floorDivision", "const h = 5;\nprint([\n ▸h // 2,\n]);", "[2]"],
      ["floorDivision", "const h = 5\nconst mid = ▸h // 2\nprint(mid)", "2"],
      ["floorDivision", "const lo = 1, hi = 4;\nconst mid = ▸(lo + hi) // 2;\nprint(mid);", "2"],
      ["floorDivision", "function row(i, cols) {\n return ▸i//cols\n}\nprint(row(7, 3));", "2"],
      ["floorDivision", "const a = [1, 2, 3, 4, 5]\nconst n = 1 + ▸a.length // 2\nprint(n)", "3"],
      ["floorDivision", "let n = 25;\n▸n //= 10\nprint(n);", "2"],
    ],
    fine: [
      "const rows = 5\nconst k = rows * 2 // 2倍\nconst x = k // index\nconst index = 2",
      "const h = 5; // 2\nconst size = 20 // pixels\nconst rows = 5 // 10\nconst w = h // the width\nprint(h) // 5",
      "const a = [1, 2, 3]\nconst n = a.length // 3\nconst m = n + 1 // 4",
    ],
  },
  arithmetic: {
    caught: [
      ["negativeRemainder", "let d = -1;\n▸d %= 4; print(d);", "3"],
      ["caret", "const x = 3;\nconst y = x ▸^ 2; print(y);", "9"],
      ["caret", "const d = 10;\nprint(d ▸^ 2);", "100"],
      ["negativeRemainder", "print(▸(0 - 1) % 4);", "3"],
      [
        "negativeRemainder",
        "const turn = (d, n) =>\n ▸(d - 1) % n;\nprint(turn(2, 4), turn(0, 4));",
        "1 3",
      ],
      ["caret", "print(2 ▸^ 3);", "8"],
      ["caret", "const a = 3;\nprint(Math.sqrt(a ▸^ 2 + 16));", "5"],
      ["caret", "const square = (x) =>\n x ▸^ 2;\nprint(square(5));", "25"],
      ["chained", "const i = 9, h = 5;\nprint(▸0 <= i < h);", "false"],
      ["chained", "const same = (a, b, c) =>\n ▸a === b === c;\nprint(same(2, 2, 2));", "true"],
    ],
    fine: [
      "const r = -1, mask = 6; print(r % 2 === 1 || r % 2 === -1, mask ^ 2, r ^ 5, r ^ mask);",
      "const d = -1; print(((d % 4) + 4) % 4, d % 2 === 0, (d + 4) % 4, -4 % 4, Math.abs(d % 2));",
      "let r = -1 % 4; if (r < 0) r += 4; setheading(-90 % 360);",
      "for (let d = 0; d < 4; d++) { const back = d ^ 2, other = d ^ 1; print(back, other); }",
      "print((5 & 3) ^ 2);",
      "const i = 1; print(0 <= i && i < 5, i < 2 === i < 3);",
    ],
  },
  "list operators": {
    caught: [
      ["repeatedArray", "const w = 2;\nprint(▸[0] * w);", "[0, 0]"],
      ["repeatedArray", "const g = ▸2 * [[]]; g[0]?.push(1); print(g);", "[[1], []]"],
      ["repeatedText", 'print(▸"-" * 3);', "---"],
      ["joinedArrays", "print(▸[[0, 0]] + [[0, 1]]);", "[[0, 0], [0, 1]]"],
      ["joinedArrays", "print([[1]].map((path) =>\n ▸path + [2]));", "[[1, 2]]"],
      ["joinedArrays", "let path = [1];\n▸path += [2]; print(path);", "[1, 2]"],
    ],
    fine: [
      'print("at " + [1, 2], [1, 2] + "", "3" * 2); ["at "].forEach((s) => print(s + [1, 2]));',
      'let s = ""; s += [1, 2];',
    ],
  },
  tuples: {
    caught: [
      ["tuple", "const r = 1, c = 3;\nprint([▸(r - 1, c)]);", "[[0, 3]]"],
      ["tuple", "const q = [], i = 1, j = 2;\nq.push(▸(i, j)); print(q);", "[[1, 2]]"],
      ["tuple", "function f(r, c) {\n return ▸r, c;\n}\nprint(f(1, 2));", "[1, 2]"],
      ["comparedTuples", "const r = 1, c = 2;\nprint(▸(r, c) == (0, 2));", "false"],
      ["commaIndex", "const m = [[1, 2], [3, 4]];\nprint(▸m[0, 1]);", "2"],
      ["unpacking", "let a = 1, b = 2;\n▸a, b = b, a;\nprint(a, b);", "2 1"],
      ["unpacking", "let ▸r, c = [1, 2];\nprint(r, c);", "1 2"],
    ],
    fine: [
      "for (let i = 0, j = 3; i < j; i++, j--) print(i); let a, b = 2; a = b, b = 1; print(a);",
      "const f = (x) => (print(x), x); f(1); (0, f)(2);",
    ],
  },
  conditions: {
    caught: [
      ["emptyIsTrue", "let q = [1];\nq = q.slice(1);\nprint(▸q ? 1 : 0);", "0"],
      ["emptyIsTrue", 'const q = [];\nif (▸q) print("some"); else print("none");', "none"],
      [
        "emptyIsTrue",
        "function around() { return []; }\nconst choices = around();\nprint(▸!choices);",
        "true",
      ],
      ["emptyIsTrue", "function never(queue) {\n while (▸queue) print(queue.shift());\n}\ndot();"],
      [
        "emptyIsTrue",
        "[[]].forEach((stack) => {\n if (▸stack) print(stack.pop()); else print(0);\n});",
        "0",
      ],
      ["storedInCondition", "const m = [[1]];\nif (▸m[0][0] = 0) print(0); print(m);", "[[1]]"],
      ["storedInCondition", "print([1].some((x) =>\n ▸x = 3));", "false"],
      ["comparedInVain", "let found = false;\n▸found == true;\nprint(found);", "true"],
    ],
    fine: [
      "const n = 0;\nconst isNought = !n;",
      "function find(n) { if (n) return []; return null; } const path = find(1); if (path) print(path);",
      "const q = [[1]]; let cell; while ((cell = q.pop())) print(cell); if (!q || q.length === 0) print(0);",
      "const g = [[]]; if (g[0]) print(1); function f(path) { if (!path) path = []; } f(); f([]);",
      "const up = [0, 0, 1]; let n = 2; while (n = up[n]) print(n);",
    ],
  },
  variables: {
    caught: [
      [
        "sharedCounter",
        "let i;\nfunction row() { for (i = 0; i < 2; i++) print(i); }\nfor (▸i = 0; i < 2; i++) row();",
        "0|1|0|1",
      ],
      [
        "sharedCounter",
        "let k, leaves = 0;\nfunction f(n) {\n if (n === 0) return void leaves++;\n for (▸k = 0; k < 4; k++) f(n - 1);\n}\nf(3); print(leaves);",
        "64",
      ],
      [
        "sharedCounter",
        "var i;\nfunction row() { for (i = 0; i < 2; i++) print(i); }\nfunction all() {\n for (▸i = 0; i < 2; i++) row();\n}\nall();",
        "0|1|0|1",
      ],
      [
        "secondVariable",
        "let seen = [1];\nfunction reset() {\n ▸let seen = [];\n}\nreset(); print(seen);",
        "[]",
      ],
      [
        "secondVariable",
        "const seen = [1];\nconst reset = () => {\n ▸const seen = []; seen.push(0);\n};\nreset(); print(seen);",
        "[0]",
      ],
      [
        "secondVariable",
        "let found = false;\nif (1) {\n ▸let found = true;\n}\nprint(found);",
        "true",
      ],
    ],
    fine: [
      "let k; function f() { for (k = 0; k < 2; k++) print(k); } f(); f();",
      "function f(n) { let k; for (k = 0; k < n; k++) f(n - 1); } f(2);",
      "const seen = [1]; function make() { const seen = []; seen.push(1); return seen; } print(seen, make());",
    ],
  },
  layout: {
    caught: [
      ["missingBraces", "if (false)\n  print(1);\n  ▸print(2);\n  print(3);\nprint(4);", "4"],
      [
        "missingBraces",
        "for (const x of [1, 2]) // each\n\tprint(x)\n\t▸print(0) // too\n",
        "1|0|2|0",
      ],
      ["missingBraces", "if (true) print(0);\nelse\n  print(1);\n  ▸print(2);", "0"],
      ["emptyBody", "if (false)▸; {\n print(1);\n}\nprint(2);", "2"],
      ["valueBelowReturn", "function f() {\n ▸return\n true\n}\nprint(f());", "true"],
      [
        "valueBelowReturn",
        "function f(n) {\n if (n) ▸return\n   f(0) + 1\n return 1\n}\nprint(f(1));",
        "2",
      ],
      ["missingComma", "const g = [\n [0, 1]\n ▸[1, 0]\n];\nprint(g);", "[[0, 1], [1, 0]]"],
    ],
    fine: [
      "if (false)\n  print(1);\nprint(2);\nfor (const x of [1])\n  if (x)\n    print(x);\nprint(3);",
      "function f(n) {\n  if (n) return\n  print(n)\n}\nf(0)",
      "const g = [[1]];\nconst x = g\n  [0]\n  [0];\n[g[0]] = [x];",
    ],
  },
  calls: {
    caught: [
      [
        "returnInForEach",
        "function f(a) {\n a.forEach((x) => {\n  if (x) ▸return true;\n });\n return false;\n}",
      ],
      ["returnInForEach", "[1].forEach(function (x) {\n ▸return [x];\n});"],
      ["uncalled", "▸tt.penup;\nprint(isdown());", "false"],
      ["uncalled", "function hello() { print(1); }\n▸hello", "1"],
      ["uncalled", "const t = new Turtle();\n▸t.penup;\nprint(t.isdown());", "false"],
      ["uncalled", "print(▸random.random < 2);", "true"],
      ["popFirst", "function f(queue) {\n return queue.▸pop(0);\n}\nprint(f([1, 2]));", "1"],
      ["popAt", "const a = [1, 2, 3], i = 1;\nprint(a.▸pop(i), a);", "2 [1, 3]"],
      ["splitByNothing", 'print("1 2".▸split());', '["1", "2"]'],
      ["unspread", "print(▸Math.min([3, 1, 2]));", "1"],
      ["unspread", "print([[3, 4]].map((a) =>\n ▸Math.max(a)));", "[4]"],
      ["unspread", "function px(r, c) { return r * 10 + c; }\nprint(▸px([1, 2]));", "12"],
      ["sortedAsText", "print(▸[10, 9, 100].sort());", "[9, 10, 100]"],
      ["sortedAsText", "const f = (a) =>\n ▸a.toSorted();\nprint(f([-1, -2]));", "[-2, -1]"],
      ["sortOrder", "[2, 1].sort(\n▸(a, b) => a > b);"],
    ],
    fine: [
      "[1, 2].forEach((x) => { if (x === 1) return false; print(x); });",
      "[1].forEach((x) => { if (x) return; return print(x); }); print([1].some((x) => { return true; }));",
      "const go = tt.penup; go(); [1].forEach(forward); print([1].pop(), [1].pop(-1), Math.min(...[1]), Math.min(1, 2));",
      "class Heap { pop(i) { return i; } } new Heap().pop(0);",
      'print(["b", "a"].sort(), [3, 1, 2].sort(), [10, 9].sort((a, b) => a - b));',
      "function show(list, colour) { print(list, colour ?? 0); } show([1, 2]);",
    ],
  },
  "text as a number": {
    caught: [
      ["textAsNumber", 'function go(r, c) {\n print(▸r + 1);\n}\ngo(..."1 2".split(" "));', "2"],
      [
        "textAsNumber",
        'const ask = () => [input("r"), input("c")];\nconst start = ask();\nprint(▸start[0] + 1);',
        "13",
      ],
      ["textAsNumber", 'const [r, c] = "1 2".split(" ");\nprint(▸r + 1);', "2"],
      ["textAsNumber", 'const next = (n) =>\n ▸n + 1;\nprint(next(input("n").trim()));', "13"],
      ["textAsNumber", 'const a = input("a"), b = input("b");\nprint(▸a + b);', "15"],
      ["textAsNumber", 'const a = input("a"), b = input("b");\nprint(▸a < b);', "false"],
      ["textAsNumber", 'print(▸input("n") === 12);', "true"],
      [
        "textAsNumber",
        'let sum = 0;\nfor (const n of "1,2".split(",")) sum += ▸n;\nprint(sum);',
        "3",
      ],
      ["textAsNumber", 'const n = input("n");\nprint(Array(▸n).length);', "12"],
    ],
    fine: [
      'const n = input("n"); print("n is " + n, n + "!", n * 2, n - 1, n === "12", 3 < n);',
      'let n = input("n"); n = Number(n); print(n + 1); const [r] = "1 2".split(" ").map(Number); print(r + 1);',
      'let bits = ""; for (const b of [1, 0]) bits += b; print(bits + 1, "a b".split(" ")[0] + 1);',
    ],
  },
  "advice where nothing has failed yet": {
    caught: [
      ["noMember", "const q = [1];\nprint(q.▸lenght);", "1"],
      ["noMember", "const s = new Set([1]);\nprint(s.▸length);", "1"],
      ["noMember", "const maze = loadMaze();\nprint(maze.▸row > 0);", "true"],
      ["misspelt", "function never() {\n ▸forwrd(1);\n}\nprint(0);", "0"],
      ["pythonName", "function never(a) {\n a.▸append(1);\n}\nprint(0);", "0"],
    ],
    fine: [
      "const node = { text: 1 }; if (node.next) print(1); node.next = 2; print(node.nest ?? 0);",
      "print(typeof forwrd); const len = (a) => a.length, True = 1; print(len([]), True);",
      "const bag = { append(x) { return x; } }; bag.append(1);",
    ],
  },
};
