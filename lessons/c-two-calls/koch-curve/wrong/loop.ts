// expect: That works, but
const levels = param("levels", 2);
const sides = param("sides", 1);

let turns = [-120];
for (let n = 0; n < levels; n++) {
  turns = turns.flatMap((turn) => [60, -120, 60, turn]);
}
penup();
goto(-216, 125);
pendown();
for (let side = 0; side < sides; side++) {
  for (const turn of turns) {
    forward(432 / 3 ** levels);
    left(turn);
  }
}
