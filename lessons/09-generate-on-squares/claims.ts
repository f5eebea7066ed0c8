const rows = param("rows", 5, { min: 3, step: 2 });
const cols = param("cols", 5, { min: 3, step: 2 });
const use = param("use", "stack", {
  choices: ["stack", "queue"],
});
makeBoard(rows, cols);

const seen = makeGrid(false);
const waiting = showList([[1, 1]]);

// The room (r, c) adds (i, j), if that one is new.
//zh 如果 (i, j) 是新房间，(r, c) 就把它放进去。
function addIfNew(r, c, i, j) {
  if (i < rows && j < cols && !seen[i][j]) {
    seen[i][j] = true;
    waiting.push([i, j]);
    print(`(${r}, ${c}) adds (${i}, ${j})`);
    //zh= print(`(${r}, ${c}) 放入了 (${i}, ${j})`);
  }
}

function take() {
  if (use === "stack") return waiting.pop();
  return waiting.shift();
}

while (waiting.length > 0) {
  const [r, c] = take();
  paint(r, c, "skyblue");
  // Right, then down. No wall is opened.
  //zh 先向右，再向下。不打通任何墙。
  addIfNew(r, c, r, c + 2);
  addIfNew(r, c, r + 2, c);
}

// A grid with this value in every square.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
}
