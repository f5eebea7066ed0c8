function sumList(numbers) {
  // The base case: an empty list adds up to 0.
  //zh 终止条件：空列表的和是 0。
  if (numbers.length === 0) {
    return 0;
  }
  const first = numbers[0];
  const rest = numbers.slice(1);
  // Mend this line: add the sum of the rest.
  //zh 改好这一行：加上其余各数的和。
  return first;
}

print(sumList([4, 7, 2]));
