# The grains of rice in the heap after n days.
#zh n 天以后，这堆米有多少粒。
def grains(n):
    if n == 0:
        return 1
    return 2 * grains(n - 1)

print(grains(6))
