// expect: ready-made maze
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);

const route = givenRoute();

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

route.forEach((row, r) =>
  row.forEach((exits, c) => {
    for (const [i, j] of exits) {
      penup();
      moveTo(r, c);
      pendown();
      moveTo(i, j);
    }
  }),
);
