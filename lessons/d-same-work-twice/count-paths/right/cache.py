from functools import cache

@cache
def count_paths(rows, cols):
    if rows > cols:
        return count_paths(cols, rows)
    if rows == 1:
        return 1
    return (count_paths(rows - 1, cols)
            + count_paths(rows, cols - 1))

print(count_paths(20, 20))
