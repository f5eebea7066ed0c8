function same(x, y) {
  return x === y;
}

const a = [2, 3];
const b = [2, 3];

print(same(a, a));
print(same(a, b));
