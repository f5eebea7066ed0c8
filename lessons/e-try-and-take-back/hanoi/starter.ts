const discs = param("discs", 3, { min: 1, max: 7 });

// Move the top n discs from start to goal.
//zh 把 start 最上面的 n 个圆盘搬到 goal。
function hanoi(n, start, goal, spare) {
  if (n === 0) return;
  // 1. Move the smaller tower out of the way.
  //zh 1. 把小塔搬到一边。

  move(start, goal);
  // 2. Move the smaller tower on top of that disc.
  //zh 2. 把小塔搬到那个圆盘上面。
}

// The rest is done for you. Each disc is a turtle.
//zh 下面的都替你写好了。每个圆盘是一只海龟。
const pegs = { A: [], B: [], C: [] };
const places = { A: -190, B: 0, C: 190 };
const turtles = {};

// Move one disc, if the rules allow it.
//zh 移动一个圆盘，前提是符合规则。
function move(start, goal) {
  print(start, "→", goal);
  if (pegs[start].length === 0)
    throw Error("That peg has no disc to move.");
    //zh= throw Error("这根柱子上没有圆盘可拿。");
  const disc = pegs[start].pop();
  if (pegs[goal].some((other) => other < disc))
    throw Error("A disc cannot go on a smaller one.");
    //zh= throw Error("大圆盘不能放在小圆盘上。");
  turtles[disc].sety(160);
  drop(disc, goal);
}

function drop(disc, peg) {
  turtles[disc].setx(places[peg]);
  turtles[disc].sety(-100 + 32 * pegs[peg].length);
  pegs[peg].push(disc);
}

function setUp() {
  hideturtle();
  speed(0);
  pensize(8);
  pencolor("slategray");
  for (const peg of "ABC") {
    teleport(places[peg] - 85, -120);
    forward(170);
    teleport(places[peg], -120);
    sety(125);
    teleport(places[peg], -175);
    write(peg, false, "center", ["Arial", 28, "bold"]);
  }
  for (let disc = discs; disc > 0; disc--) {
    const t = Turtle("square");
    turtles[disc] = t;
    t.penup();
    t.speed(0);
    t.color("black", rainbow(disc / 7));
    t.shapesize(1.5, 1 + (7 * disc) / discs);
    drop(disc, "A");
    t.speed(6);
  }
}

setUp();
hanoi(discs, "A", "C", "B");
