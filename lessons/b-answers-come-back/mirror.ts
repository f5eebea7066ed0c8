function mirror(word) {
  if (word.length <= 1) {
    return word;
  }
  const a = word[0];
  const rest = word.slice(1);
  return a + mirror(rest) + a;
}

print(mirror("abc"));
