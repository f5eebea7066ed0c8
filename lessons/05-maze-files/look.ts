// The maze as a picture.
//zh 迷宫画成图。
showMaze();

// The same maze as text, cut into lines.
//zh 同一个迷宫写成文本，再切成一行一行。
const lines = mazeText().split("\n");
for (const line of lines) {
  // The bars show where the line starts and ends.
  //zh 两条竖线标出这一行从哪里开始、到哪里结束。
  print("|" + line + "|", line.length);
}
