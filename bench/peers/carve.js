// Lesson 1's solution as plain JavaScript, with its calls on a stack of its own. It has no turtle to
// walk back, so it draws each passage once. The benchmark defines these:
/* global rows, cols, size, x0, y0, canvas */
const context = canvas.getContext("2d");
const visited = Array.from({ length: rows }, () => Array(cols).fill(false));

function enter(r, c) {
  visited[r][c] = true;
  return { r, c, choices: shuffle(around(r, c)) };
}

function around(r, c) {
  return [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
}

function shuffle(list) {
  for (let i = list.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [list[i], list[j]] = [list[j], list[i]];
  }
  return list;
}

function inside(r, c) {
  return 0 <= r && r < rows && 0 <= c && c < cols;
}

context.translate(canvas.width / 2, canvas.height / 2);
context.strokeStyle = "ivory";
context.lineWidth = 0.7 * size;
context.lineCap = "round";

const stack = [enter(0, 0)];
while (stack.length > 0) {
  const { r, c, choices } = stack.at(-1);
  if (choices.length === 0) {
    stack.pop();
    continue;
  }
  const [i, j] = choices.pop();
  if (inside(i, j) && !visited[i][j]) {
    context.beginPath();
    context.moveTo(x0 + c * size, r * size - y0);
    context.lineTo(x0 + j * size, i * size - y0);
    context.stroke();
    stack.push(enter(i, j));
  }
}
