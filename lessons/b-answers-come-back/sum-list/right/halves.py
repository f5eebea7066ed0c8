def sum_list(numbers):
    if len(numbers) > 1:
        middle = len(numbers) // 2
        return sum_list(numbers[:middle]) + sum_list(numbers[middle:])
    return numbers[0] if numbers else 0
