makeBoard(10, 10);

const dry = [];
for (let r = 0; r < 10; r++) {
  for (let c = 0; c < 10; c++) dry.push([r, c]);
}

// A hundred drops fall on a hundred squares.
//zh 一百滴雨，落在一百个方格上。
for (let drop = 0; drop < 100; drop++) {
  const n = random.randrange(dry.length);
  const [r, c] = dry[n];
  paint(r, c, "skyblue");
}
