// One disc for each of the seeds 1 to 100: how many
// different paths the three orders find in its maze.
const side = 10;

const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

function carveMaze() {
  const open = new Set();
  const seen = new Set();
  function carve(r, c) {
    seen.add(`${r},${c}`);
    const moves = random.shuffle(Object.values(steps));
    for (const [dr, dc] of moves) {
      const [i, j] = [r + dr, c + dc];
      if (Math.min(i, j) < 0) continue;
      if (Math.max(i, j) >= side) continue;
      if (open.has(`${[r, c, i, j]}`)) continue;
      const isNew = !seen.has(`${i},${j}`);
      if (isNew || random.randint(0, 63) === 0) {
        open.add(`${[r, c, i, j]}`);
        open.add(`${[i, j, r, c]}`);
        carve(i, j);
      }
    }
  }
  carve(0, 0);
  return open;
}

// The letters of the path, or null if there is none.
function solve(open, order, r, c, seen) {
  seen.add(`${r},${c}`);
  if (r === side - 1 && c === side - 1) return "";
  for (const letter of order) {
    const i = r + steps[letter][0];
    const j = c + steps[letter][1];
    if (!open.has(`${[r, c, i, j]}`)) continue;
    if (seen.has(`${i},${j}`)) continue;
    const rest = solve(open, order, i, j, seen);
    if (rest !== null) return letter + rest;
  }
  return null;
}

const counts = [];
for (let seed = 1; seed <= 100; seed++) {
  random.seed(seed);
  const open = carveMaze();
  const paths = ["UDLR", "RLDU", "DRUL"].map((order) =>
    solve(open, order, 0, 0, new Set()),
  );
  counts.push(new Set(paths).size);
}
counts.sort((a, b) => a - b);

const discs = ["#dfe3e8", "#a9c9f5", "purple"];
const font = ["Inter Variable", 22, "bold"];
penup();
for (const [n, count] of counts.entries()) {
  const x = -261 + 58 * (n % 10);
  const y = 261 - 58 * Math.floor(n / 10);
  goto(x, y);
  dot(52, discs[count - 1]);
  goto(x, y - 15);
  pencolor(count === 3 ? "white" : "#1d2733");
  write(count, false, "center", font);
}
hideturtle();
