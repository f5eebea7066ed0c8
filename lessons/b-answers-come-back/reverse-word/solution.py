from turtlemaze import param

text = param("text", "star")

def reverse_word(word):
    if word == "":
        return ""
    first = word[0]
    rest = word[1:]
    return reverse_word(rest) + first

print(reverse_word(text))
