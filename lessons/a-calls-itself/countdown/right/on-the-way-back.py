from turtlemaze import param

start = param("start", 5)

def count(n):
    if n <= start:
        count(n + 1)
        print(n if n else "Lift off!")

count(0)
