const biggest = param("biggest", 400);
const gap = param("gap", 50);

function grow(size) {
  if (size > biggest) return;
  penup();
  goto(-size / 2, size / 2);
  pendown();
  for (let n = 0; n < 4; n++) {
    forward(size);
    right(90);
  }
  grow(size + gap);
}

grow(biggest % gap || gap);
