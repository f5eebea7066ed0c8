from turtlemaze import param

number = param("number", 4, min=0, max=18)

def factorial(n):
    # 1. The base case: which answer do you know?
    #zh 1. 终止条件：哪个答案你已经知道了？

    # 2. Make your answer from a smaller call's.
    #zh 2. 用更小的调用的答案，算出你的答案。
    return n

print(factorial(number))
