const limits = { min: 1, max: 10, step: 1 };
const weights = {
  U: param("up", 1, limits),
  D: param("down", 3, limits),
  L: param("left", 1, limits),
  R: param("right", 3, limits),
};

const bag = [];
for (const letter of "UDLR") {
  for (let n = 0; n < weights[letter]; n++) {
    bag.push(letter);
  }
}

// Hold 400 raffles, and count who comes first.
//zh 抽 400 次签，数一数每个方向排第一的次数。
const wins = { U: 0, D: 0, L: 0, R: 0 };
for (let round = 0; round < 400; round++) {
  random.shuffle(bag);
  const order = [...new Set(bag)];
  wins[order[0]]++;
  if (round < 3) {
    print(bag.join(""), "→", order.join(""));
  }
}

function drawBar(x, height) {
  goto(x - 40, -210);
  begin_fill();
  for (const side of [80, height, 80, height]) {
    forward(side);
    left(90);
  }
  end_fill();
}

const font = ["Arial", 22, "bold"];
color("teal");
penup();
let x = -210;
for (const letter of "UDLR") {
  drawBar(x, 1.4 * wins[letter]);
  goto(x, -260);
  const label = `${letter}: ${wins[letter]}`;
  write(label, false, "center", font);
  x += 140;
}
hideturtle();
