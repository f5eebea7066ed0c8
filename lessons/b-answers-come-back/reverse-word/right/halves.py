def reverse_word(word):
    middle = len(word) // 2
    if middle == 0:
        return word
    return reverse_word(word[middle:]) + reverse_word(word[:middle])
