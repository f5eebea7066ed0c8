const maze = loadMaze();
showMaze();

const been = new Set();
const notes = [{ at: maze.entrance }];
let winner;

while (notes.length > 0 && !winner) {
  const note = notes.pop();
  const [y, x] = note.at;
  if (!maze.isRoad(y, x) || been.has(`${y},${x}`))
    continue;
  been.add(`${y},${x}`);
  paint(y, x, "khaki");
  if (`${y},${x}` === `${maze.exit}`) winner = note;
  for (const step of [1, -1]) {
    notes.push({ at: [y, x + step], before: note });
    notes.push({ at: [y + step, x], before: note });
  }
}

for (let note = winner; note; note = note.before)
  paint(...note.at, "purple");
