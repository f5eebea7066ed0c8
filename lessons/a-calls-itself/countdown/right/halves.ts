const start = param("start", 5);

function count(high, low) {
  if (high === low) print(high);
  if (high <= low) return;
  const middle = Math.floor((high + low) / 2);
  count(high, middle + 1);
  count(middle, low);
}

count(start, 1);
print("Lift off!");
