const text = param("text", "star");

function reverseWord(word) {
  // 1. The base case: the shortest word of all.
  //zh 1. 终止条件：最短的单词。

  // 2. Split off the first letter.
  //zh 2. 拆下第一个字母。

  // 3. Reverse the rest, and join them up.
  //zh 3. 把剩下的倒过来，再接起来。
  return word;
}

print(reverseWord(text));
