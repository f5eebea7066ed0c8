const text = param("text", "star");

function reverseWord(word) {
  if (word === "") {
    return "";
  }
  const first = word[0];
  const rest = word.slice(1);
  return reverseWord(rest) + first;
}

print(reverseWord(text));
