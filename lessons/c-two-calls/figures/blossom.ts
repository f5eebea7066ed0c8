function tree(size, n) {
  if (n === 0) {
    dot(18, random.choice(["hotpink", "pink", "salmon"]));
    return;
  }
  const lean = random.randint(16, 32);
  pensize(n * n / 3 + 2);
  pendown();
  forward(size);
  left(lean);
  tree(size * 0.75, n - 1);
  right(48);
  tree(size * 0.75, n - 1);
  left(48 - lean);
  penup();
  backward(size);
}

pencolor("saddlebrown");
penup();
goto(0, -250);
left(90);
tree(145, 7);
