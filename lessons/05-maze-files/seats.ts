// The number of seats, then the row: x is taken.
//zh 先是座位数，再是这一排座位：x 表示有人。
const text = "8\nxx..x...\n";

// A list that is true for each free seat, or null
// if the text is damaged.
//zh 返回一个数组，空座位是 true；
//zh 如果文本有损坏，就返回 null。
function parseSeats(text) {
  const lines = text.split("\n");
  const count = Number(lines[0]);
  if (lines[1].length !== count) return null;
  const free = [];
  for (const character of lines[1]) {
    free.push(character === ".");
  }
  return free;
}

const free = parseSeats(text);
print(free);
if (free !== null) {
  makeBoard(1, free.length);
  for (let c = 0; c < free.length; c++) {
    if (free[c]) paint(0, c, "lightgreen");
  }
}
