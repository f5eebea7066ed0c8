const font = ["Inter Variable", 22, "bold"];
const looks = {
  worked: ["#2b3a4a", "#ffffff"],
  found: ["#ffffff", "#6b3fb5"],
  saved: ["#a9b1bb", "#f3f4f6"],
};
const known = new Set();
let leaves = 0;

function grow(n, depth, isSaved) {
  const isFound = !isSaved && n > 1 && known.has(n);
  const below = (n < 2 ? [] : [n - 1, n - 2]).map((m) =>
    grow(m, depth + 1, isSaved || isFound),
  );
  known.add(n);
  const x =
    n < 2
      ? -270 + 45 * leaves++
      : (below[0].x + below[1].x) / 2;
  const look = isSaved
    ? looks.saved
    : looks[isFound ? "found" : "worked"];
  return { n, x, y: 250 - 100 * depth, look, below };
}

function draw({ n, x, y, look, below }) {
  for (const call of below) {
    const isSaved = call.look === looks.saved;
    pencolor(isSaved ? "#d3d8de" : "#2b3a4a");
    goto(x, y);
    pendown();
    goto(call.x, call.y);
    penup();
    draw(call);
  }
  goto(x, y);
  dot(44, look === looks.found ? look[1] : look[0]);
  dot(38, look[1]);
  goto(x, y - 16);
  pencolor(look[0]);
  write(n, false, "center", font);
}

hideturtle();
penup();
pensize(4);
draw(grow(6, 0, false));
