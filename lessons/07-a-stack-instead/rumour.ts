// Each person remembers only who told them.
//zh 每个人只记得是谁告诉自己的。
const toldBy = {
  Ada: null,
  Bo: "Ada",
  Cy: "Ada",
  Di: "Bo",
  Ed: "Cy",
  Fay: "Cy",
  Gus: "Ed",
};
const choices = Object.keys(toldBy);
const first = param("ask", "Gus", { choices });

function traceBack(name) {
  while (name !== null) {
    print(name);
    goto(places[name]);
    pendown();
    dot(36);
    name = toldBy[name];
  }
}

// The rest only draws the picture.
//zh 下面的代码只管画图。
const places = {
  Ada: [-30, 210],
  Bo: [-130, 70],
  Cy: [80, 70],
  Di: [-210, -70],
  Ed: [-20, -70],
  Fay: [150, -70],
  Gus: [-20, -210],
};
pensize(6);
pencolor("steelblue");
penup();
for (const name of choices) {
  const [x, y] = places[name];
  goto(x + 28, y - 14);
  write(name, { font: ["Arial", 22, "bold"] });
  goto(x, y);
  dot(28);
  pendown();
  if (toldBy[name]) goto(places[toldBy[name]]);
  penup();
}
pencolor("tomato");
traceBack(first);
