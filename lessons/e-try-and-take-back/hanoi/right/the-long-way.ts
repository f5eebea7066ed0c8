const discs = param("discs", 3);
const pegs = { A: [], B: [], C: [] };
for (let size = discs; size > 0; size--)
  pegs.A.push(size);

function move(start, goal) {
  print(start, "→", goal);
  pegs[goal].push(pegs[start].pop());
}

// Every disc stops at B on its way.
function across(n, start, goal) {
  if (n === 0) return;
  print("a tower of", n);
  across(n - 1, start, goal);
  move(start, "B");
  across(n - 1, goal, start);
  move("B", goal);
  across(n - 1, start, goal);
}

across(discs, "A", "C");
