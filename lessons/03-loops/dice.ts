const rows = param("rows", 16);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const chance = param("chance", 1 / 64, {
  min: 0,
  max: 1,
  step: 1 / 64,
});
const tries = param("tries", 1, { min: 1, max: 4 });

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// Each cell rolls a die. A winner gets a dot.
//zh 每个格子都掷骰子，赢了就画一个圆点。
let winners = 0;
penup();
for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) {
    let won = false;
    for (let n = 0; n < tries; n++) {
      const roll = random.randint(0, 63);
      if (roll < 64 * chance) won = true;
    }
    if (won) {
      winners++;
      moveTo(r, c);
      dot(0.7 * size, "gold");
    }
  }
}
print(winners, "of", rows * cols);
//zh= print(rows * cols, "个格子里赢了", winners, "个");
