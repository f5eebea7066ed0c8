const text = "**.*.\n..*.*\n*...*\n";
makeBoard(3, 5);

let r = 0;
let c = 0;
for (const character of text) {
  if (character === "\n") {
    // A new line: one row down, back to the left.
    //zh 换行：往下一行，回到最左边。
    r += 1;
    c = 0;
  } else {
    if (character === "*") paint(r, c, "gold");
    c += 1;
  }
}
