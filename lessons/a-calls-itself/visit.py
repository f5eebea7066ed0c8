def visit(n):
    if n == 0:
        return
    print("in", n)
    visit(n - 1)
    print("out", n)

visit(3)
print("done")
