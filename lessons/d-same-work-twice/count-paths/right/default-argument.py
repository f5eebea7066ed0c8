def count_paths(rows, cols, memo={}):  # noqa: B006
    if 1 in (rows, cols):
        return 1
    if (rows, cols) not in memo:
        memo[rows, cols] = sum(
            count_paths(rows - 1, c)
            for c in range(1, cols + 1))
    return memo[rows, cols]
