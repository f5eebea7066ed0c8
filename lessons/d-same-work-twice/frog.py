from turtlemaze import param

memo = {}

# In how many ways can hops of 1 and 3 go n stones?
#zh 每次跳 1 格或 3 格，前进 n 格有多少种跳法？
def ways(n):
    if n < 3:
        return 1
    if n in memo:
        return memo[n]
    answer = ways(n - 1) + ways(n - 3)
    memo[n] = answer
    print(n)
    return answer

n = param("n", 7, min=0, max=22)
print("ways:", ways(n))
#zh= print("跳法：", ways(n))
