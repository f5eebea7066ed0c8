const maze = loadMaze();
showMaze();

const steps = new Map([[`${maze.entrance}`, 0]]);
const beside = ([y, x]) =>
  [[y, x - 1], [y + 1, x], [y, x + 1], [y - 1, x]]
    .filter((each) => maze.isRoad(...each));

let ring = [maze.entrance];
paint(...maze.entrance, "khaki");
for (let n = 1; ring.length > 0; n++) {
  if (steps.has(`${maze.exit}`)) break;
  ring = ring.flatMap(beside).filter((each) => {
    if (steps.has(`${each}`)) return false;
    steps.set(`${each}`, n);
    paint(...each, "khaki");
    return true;
  });
}

let here = maze.exit;
for (let n = steps.get(`${here}`); n >= 0; n--) {
  paint(...here, "purple");
  here = beside(here).find(
    (each) => steps.get(`${each}`) === n - 1,
  );
}
