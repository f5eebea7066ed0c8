def sum_list(numbers):
    def add(left, total):
        if not left:
            return total
        last = left.pop()
        return add(left, total + last)

    return add(numbers, 0)

print(sum_list([1, 2]))
