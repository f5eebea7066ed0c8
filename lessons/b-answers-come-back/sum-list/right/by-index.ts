const sumList = (numbers, i = 0) => (i < numbers.length ? numbers[i] + sumList(numbers, i + 1) : 0);
