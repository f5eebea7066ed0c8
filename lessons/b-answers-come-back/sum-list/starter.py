def sum_list(numbers):
    # The base case: an empty list adds up to 0.
    #zh 终止条件：空列表的和是 0。
    if len(numbers) == 0:
        return 0
    first = numbers[0]
    rest = numbers[1:]
    # Mend this line: add the sum of the rest.
    #zh 改好这一行：加上其余各数的和。
    return first

print(sum_list([4, 7, 2]))
