def sum_list(numbers):
    # The base case: an empty list adds up to 0.
    #zh 终止条件：空列表的和是 0。
    if len(numbers) == 0:
        return 0
    first = numbers[0]
    rest = numbers[1:]
    return first + sum_list(rest)

print(sum_list([4, 7, 2]))
