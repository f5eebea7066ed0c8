const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");
const order = param("order", "RDLU");

const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

function linked(r, c, i, j) {
  return route[r][c].some(
    (cell) => cell[0] === i && cell[1] === j,
  );
}

// Avoids only the cells of the path so far.
function extend(trail, r, c) {
  if (r === goal[0] && c === goal[1]) return "";
  for (const letter of order) {
    const i = r + steps[letter][0];
    const j = c + steps[letter][1];
    if (!linked(r, c, i, j)) continue;
    if (trail.includes(`${i},${j}`)) continue;
    const rest = extend([...trail, `${r},${c}`], i, j);
    if (rest !== null) return letter + rest;
  }
  return null;
}

const headings = { R: 0, U: 90, L: 180, D: 270 };
penup();
goto(x0 + start[1] * size, y0 - start[0] * size);
pendown();
for (const letter of extend([], ...start)) {
  setheading(headings[letter]);
  forward(size);
}
