const n = param("n", 6, { min: 1, max: 8 });
const queens = [];

// Can this row and those below each get a queen?
//zh 这一行和下面的每一行，都能放上一个皇后吗？
function solve(row) {
  // 1. Are all the rows filled?
  //zh 1. 所有的行都放好了吗？

  // 2. For each safe column: try, ask, take back.
  //zh 2. 对每个安全的列：试、问、撤回。

  return false;
}

// The rest is done for you.
//zh 下面的都替你写好了。
function isSafe(row, col) {
  for (const [r, c] of queens) {
    if (r === row || c === col) return false;
    if (Math.abs(r - row) === Math.abs(c - col))
      return false;
  }
  return true;
}

function put(row, col) {
  queens.push([row, col]);
  goto(x0 + col * size, y0 - row * size);
  stamps.push(stamp());
}

function takeBack() {
  if (queens.length === 0)
    throw Error("Take back only a queen that you put.");
    //zh= throw Error("只能撤回自己放上去的皇后。");
  queens.pop();
  clearstamp(stamps.pop());
}

function setUp() {
  tracer(0);
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++)
      paint(r, c, (r + c) % 2 ? "tan" : "ivory");
  }
  register_shape("crown", [
    [-6, -6], [-8, 5], [-3, 0], [0, 7],
    [3, 0], [8, 5], [6, -6],
  ]);
  shape("crown");
  shapesize(size / 22);
  color("indigo");
  setheading(90);
  hideturtle();
  penup();
  tracer(1);
}

const { size, x0, y0 } = makeBoard(n, n);
const stamps = [];
setUp();
const found = solve(0);
print(found);
