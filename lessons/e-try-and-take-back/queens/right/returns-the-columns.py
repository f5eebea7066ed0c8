from turtlemaze import param

n = param("n", 6)
queens = []

def extend(cols):
    row = len(cols)
    if row == n:
        return cols
    for col in reversed(range(n)):
        if all(abs(c - col) not in (0, row - r)
               for r, c in enumerate(cols)):
            if answer := extend([*cols, col]):
                return answer
    return []

def solve(row):
    queens.extend(enumerate(extend([])))
    return bool(queens)

found = solve(0)
