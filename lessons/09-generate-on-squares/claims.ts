const rows = param("rows", 5, { min: 3, step: 2 });
const cols = param("cols", 5, { min: 3, step: 2 });
const takes = param("takes", "pop", {
  choices: ["pop", "shift"],
});
makeBoard(rows, cols);

const claimed = new Set();
const list = showList([[1, 1]]);

// The first room to ask for (i, j) gets it.
//zh 哪个房间先来要 (i, j)，它就归哪个房间。
function claim(r, c, i, j) {
  const name = `(${i}, ${j})`;
  if (i >= rows - 1 || j >= cols - 1) return;
  if (claimed.has(name)) return;
  claimed.add(name);
  print(`(${r}, ${c}) claims ${name}`);
  //zh= print(`(${r}, ${c}) 认领了 ${name}`);
  list.push([i, j]);
}

while (list.length > 0) {
  const [r, c] =
    takes === "pop" ? list.pop() : list.shift();
  paint(r, c, "skyblue");
  // Only right and down, and no wall is opened.
  //zh 只向右、向下，也不打通任何墙。
  claim(r, c, r, c + 2);
  claim(r, c, r + 2, c);
}
