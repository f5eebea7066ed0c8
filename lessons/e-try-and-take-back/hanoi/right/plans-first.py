from turtlemaze import param

discs = param("discs", 3)
pegs = {"A": [*range(discs, 0, -1)], "B": [], "C": []}

def move(start, goal):
    print(start, "→", goal)
    pegs[goal].append(pegs[start].pop())

def plan(n, start, goal):
    if n == 1:
        return [(start, goal)]
    (spare,) = set("ABC") - {start, goal}
    return [*plan(n - 1, start, spare), (start, goal),
            *plan(n - 1, spare, goal)]

for start, goal in plan(discs, "A", "C"):
    print(start, "→", goal)
    move(start, goal)
