def mirror(word):
    if len(word) <= 1:
        return word
    a = word[0]
    rest = word[1:]
    return a + mirror(rest) + a

print(mirror("abc"))
