function reverseWord(word) {
  if (word.length > 1) return word.at(-1) + reverseWord(word.slice(1, -1)) + word[0];
  return word;
}
