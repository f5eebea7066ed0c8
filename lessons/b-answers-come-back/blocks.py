def blocks(n):
    # The base case: no columns, no blocks.
    #zh 终止条件：一列也没有，就是 0 块。
    if n == 0:
        return 0
    # The tallest column, and a smaller staircase.
    #zh 最高的一列，加上一座小一点的台阶。
    return n + blocks(n - 1)

print(blocks(4))
