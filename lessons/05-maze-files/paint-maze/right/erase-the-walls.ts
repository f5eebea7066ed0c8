const lines = mazeText().split("\n").slice(1, -1);
const width = lines[0].length;
const squares = [...lines.join("")];
const doors = [width, squares.length - width - 1];
makeBoard(lines.length, width);

squares.forEach((square, n) => {
  const [r, c] = [Math.floor(n / width), n % width];
  const colour = rainbow(r / lines.length);
  paint(r, c, doors.includes(n) ? "white" : colour);
  if (square === "#") erase(r, c);
});
