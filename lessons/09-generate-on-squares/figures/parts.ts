makeBoard(7, 9);

for (let r = 1; r < 6; r++) {
  for (let c = 1; c < 8; c++) {
    const odd = (r % 2) + (c % 2);
    if (odd === 2) paint(r, c, "skyblue");
    if (odd === 1) paint(r, c, "slategray");
  }
}
paint(1, 0, "gold");
paint(5, 8, "gold");
