const rows = param("rows", 4);
const cols = param("cols", 4);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const answers = new Map();
const path = [];

function search(r, c) {
  answers.set(`${r},${c}`, false);
  path.push([r, c]);
  const found =
    (r === goal[0] && c === goal[1]) ||
    route[r][c].some(
      ([i, j]) =>
        !answers.has(`${i},${j}`) && search(i, j),
    );
  answers.set(`${r},${c}`, found);
  if (!found) path.pop();
  return found;
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function drawPath(path, width, colour) {
  pensize(width * size);
  pencolor(colour);
  penup();
  for (const [r, c] of path) {
    moveTo(r, c);
    pendown();
  }
}

search(start[0], start[1]);
drawPath(path, 0.68, "#ffc9c2");

penup();
const font = ["Inter Variable", 21, "bold"];
for (const [key, found] of answers) {
  moveTo(...key.split(",").map(Number));
  // A marker would cover the word, so it moves down.
  const isMarker =
    key === String(start) || key === String(goal);
  sety(ycor() - (isMarker ? 51 : 15));
  pencolor(found ? "#b3261e" : "#4a5563");
  const word = found ? "yes" : "no";
  //zh= const word = found ? "能" : "不能";
  write(word, false, "center", font);
}
hideturtle();
