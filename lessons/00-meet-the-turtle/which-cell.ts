const { size, x0, y0 } = makeBoard(4, 5);
pencolor("ivory");
pensize(0.3 * size);
penup();
goto(x0, y0);
pendown();

goto(x0 + size, y0);
goto(x0 + size, y0 - 3 * size);
