const tall = param("rows", 5);
const wide = param("cols", 7);
makeBoard(tall, wide);

const neighbours = (y, x) =>
  Array.from({ length: tall * wide }, (_, n) => [
    Math.floor(n / wide),
    n % wide,
  ]).filter(
    ([a, b]) => Math.abs(a - y) + Math.abs(b - x) === 1,
  );
