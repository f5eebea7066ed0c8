def reverse_word(word):
    if not word:
        return word
    return word[-1] + reverse_word(word[:-1])

print(reverse_word("turtle"))
