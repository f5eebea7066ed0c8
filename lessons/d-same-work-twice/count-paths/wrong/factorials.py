# expect: That works, but
def factorial(n):
    return 1 if n == 0 else n * factorial(n - 1)

def count_paths(rows, cols):
    orders = factorial(rows - 1) * factorial(cols - 1)
    return factorial(rows + cols - 2) // orders
