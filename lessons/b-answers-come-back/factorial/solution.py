from turtlemaze import param

number = param("number", 4, min=0, max=18)

def factorial(n):
    if n == 0:
        return 1
    return n * factorial(n - 1)

print(factorial(number))
