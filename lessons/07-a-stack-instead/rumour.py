from turtle import *
from turtlemaze import param

# Each person remembers only who told them.
#zh 每个人只记得是谁告诉自己的。
told_by = {
    "Ada": None,
    "Bo": "Ada",
    "Cy": "Ada",
    "Di": "Bo",
    "Ed": "Cy",
    "Fay": "Cy",
    "Gus": "Ed",
}
first = param("ask", "Gus", choices=list(told_by))

def trace_back(name):
    while name is not None:
        print(name)
        goto(places[name])
        pendown()
        dot(36)
        name = told_by[name]

# The rest only draws the picture.
#zh 下面的代码只管画图。
places = {
    "Ada": (-30, 210),
    "Bo": (-130, 70),
    "Cy": (80, 70),
    "Di": (-210, -70),
    "Ed": (-20, -70),
    "Fay": (150, -70),
    "Gus": (-20, -210),
}
pensize(6)
pencolor("steelblue")
penup()
for name, (x, y) in places.items():
    goto(x + 28, y - 14)
    write(name, font=("Arial", 22, "bold"))
    goto(x, y)
    dot(28)
    pendown()
    if told_by[name]:
        goto(places[told_by[name]])
    penup()
pencolor("tomato")
trace_back(first)
