const a = [2, 3];
const b = [2, 3];
const c = a;

print("a === b", a === b);
print("a === c", a === c);
print("a[0] === b[0]", a[0] === b[0]);
print("[a].includes(b)", [a].includes(b));

// some asks one question of each item in turn.
//zh some 会对每一项问同一个问题。
const scores = [4, 9, 6];
print("over 8?", scores.some((n) => n > 8));
//zh= print("有大于 8 的吗？", scores.some((n) => n > 8));
print("over 9?", scores.some((n) => n > 9));
//zh= print("有大于 9 的吗？", scores.some((n) => n > 9));
