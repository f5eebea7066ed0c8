// A maze of 25×25 rooms from one of the three
// random generators, and the way through it.
const by = param("by", "recursion");
const n = 51;
makeBoard(n, n);
const parent = new Map([["1,1", [1, -1]]]);
const toss = () => random.random() < 0.5;
const around = (r, c) => [
  [r - 2, c],
  [r, c + 2],
  [r + 2, c],
  [r, c - 2],
];

function claim(r, c, i, j) {
  if (
    i < 0 ||
    j < 0 ||
    i >= n ||
    j >= n ||
    parent.has(`${i},${j}`)
  )
    return false;
  parent.set(`${i},${j}`, [r, c]);
  return true;
}

function carve(r, c) {
  for (const [i, j] of random.shuffle(around(r, c))) {
    if (claim(r, c, i, j)) carve(i, j);
  }
}

const queue = [];
const add = (room) =>
  by === "ends" && toss()
    ? queue.unshift(room)
    : queue.push(room);
function take() {
  if (by === "ends")
    return toss() ? queue.shift() : queue.pop();
  return queue.splice(
    random.randrange(queue.length),
    1,
  )[0];
}

if (by === "recursion") carve(1, 1);
else add([1, 1]);
while (queue.length > 0) {
  const [r, c] = take();
  for (const [i, j] of around(r, c))
    if (claim(r, c, i, j)) add([i, j]);
}

// Paints a room and the wall behind it, and returns
// its parent.
function link([r, c], colour) {
  const [i, j] = parent.get(`${r},${c}`);
  paint(r, c, colour);
  paint((r + i) / 2, (c + j) / 2, colour);
  return [i, j];
}

for (const name of parent.keys())
  link(name.split(",").map(Number), "ivory");
paint(n - 2, n - 1, "tomato");
for (let room = [n - 2, n - 2]; room[1] > 0;)
  room = link(room, "tomato");
