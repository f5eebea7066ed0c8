const parseMaze = (text) => {
  const [size, ...rest] = text.trim().split("\n");
  const cols = parseInt(size.split(" ")[1]);
  if (rest.some((line) => line.length < cols)) {
    return null;
  }
  return rest.map((line) =>
    [...line].map((each) => each !== "#"),
  );
};

showMaze();
print(parseMaze(mazeText()));
