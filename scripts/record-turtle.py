"""Records CPython's turtle, with Tk, as canvas.jsonl and signatures.json in tests/fixtures/cpython.

Run it as `xvfb-run python3.14 scripts/record-turtle.py [NUMBER_OF_RANDOM_CASES]`.
"""

import inspect
import json
import random
import sys
import turtle
from itertools import pairwise
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "tests/fixtures/cpython"

KITE = [[0, 12], [-6, 0], [0, -20], [9, 2]]
FLAG = {
    "type": "compound",
    "data": [[KITE, "red", None], [[[0, 0], [15, 5], [15, -5]], "", "blue"]],
}
SQUARE = [["fd", 40], ["lt", 90]] * 3
STATE = [["pos"], ["heading"], ["pen"], ["filling"], ["undobufferentries"]]
UNDO = [["undo"], ["pos"], ["heading"], ["undobufferentries"]]

CASES = {
    "undo-everything": [
        *[["color", "red", "blue"], ["begin_fill"], *SQUARE, ["end_fill"], ["circle", 20, 90]],
        *[["dot", 9], ["write", "hi"], ["stamp"], ["home"], *UNDO * 17],
    ],
    "undo-fill-only": [["begin_fill"], *SQUARE, ["end_fill"], ["undo"], ["end_fill"]],
    "undo-corner": [["begin_fill"], *SQUARE, ["undo"], ["undo"], ["goto", 0, 70], ["end_fill"]],
    "undo-small-buffer": [["setundobuffer", 3], *SQUARE, *UNDO * 5, ["clear"], *SQUARE],
    "undo-no-buffer": [["setundobuffer", None], *SQUARE, *UNDO],
    "undo-cleared-stamp": [
        ["fd", 9],
        ["stamp"],
        ["fd", 9],
        ["stamp"],
        ["clearstamps", 1],
        *UNDO * 3,
    ],
    "undo-teleport": [["fd", 9], ["teleport", 50, 50], ["undobufferentries"], ["fd", 9], *UNDO * 3],
    "logo": [
        *[["fd", 9], ["mode", "logo"], ["mode"], ["heading"], ["fd", 30], ["rt", 30], ["heading"]],
        *[["towards", 50, 30], ["seth", 100], ["circle", 20, 90], ["tilt", 20], ["stamp"]],
        *[["radians"], ["heading"], ["tiltangle"], ["home"], ["fd", 5]],
    ],
    "world": [
        *[["fd", 9], ["setworldcoordinates", -1, -2, 9, 3], ["mode"], ["screensize"], ["lt", 45]],
        *[["fd", 2], ["stamp"], ["begin_fill"], ["circle", 1, 180, 4], ["end_fill"], ["dot", 7]],
    ],
    "world-changed": [
        *[["setworldcoordinates", 0, 0, 100, 100], ["begin_fill"], *SQUARE, ["end_fill"]],
        *[["setworldcoordinates", -50, -20, 50, 200], ["lt", 30], ["fd", 20]],
    ],
    "world-upside-down": [["setworldcoordinates", 0, 50, 50, 0], ["lt", 30], ["fd", 20]],
    "world-left": [["setworldcoordinates", 0, 0, 5, 5], ["fd", 1], ["mode", "standard"], ["fd", 9]],
    "ready-shapes": [
        call
        for name in ["blank", "turtle", "arrow", "triangle", "square", "circle", "classic"]
        for call in [["shape", name], ["get_shapepoly"]]
    ],
    "transform": [
        *[["shapetransform", 4, -1, 0.5, 2], ["shapetransform"], ["shapesize"], ["shearfactor"]],
        *[["tiltangle"], ["get_shapepoly"], ["stamp"], ["tilt", 10], ["shapetransform"]],
    ],
    "compound": [
        *[["addshape", "flag", FLAG], ["shape", "flag"], ["getshapes"], ["get_shapepoly"]],
        *[["shapesize", 2, 3, 4], ["resizemode", "noresize"], ["lt", 30], ["stamp"], ["fd", 50]],
    ],
    "shape-replaced": [
        ["shape", "kite"],
        ["stamp"],
        ["register_shape", "kite", KITE[:3]],
        ["fd", 9],
    ],
    "poly": [
        *[["get_poly"], ["begin_poly"], *SQUARE, ["undo"], ["undo"], ["dot"], ["end_poly"]],
        *[["fd", 9], ["get_poly"], ["begin_poly"], ["undo"], ["get_poly"]],
    ],
    "pen": [
        ["pen", {"pencolor": [1, 0.5, 0], "pensize": 12, "resizemode": "auto", "speed": 0}],
        *[["fd", 20], ["stamp"], ["pen"], ["pen", {"stretchfactor": 2, "tilt": 1, "shown": False}]],
        *[["pen"], ["undo"], ["pen"], ["reset"]],
    ],
    "window": [
        *[["delay", 5.5], ["delay"], ["tracer", 1, 0], ["delay"], ["bgpic"], ["setup", 500, 300]],
        *[["window_width"], ["window_height"], ["screensize", 900, 700], ["screensize"]],
        *[["setworldcoordinates", 0, 0, 10, 10], ["screensize"], ["goto", 10, 10]],
    ],
}


def random_case(seed):
    rng = random.Random(seed)
    pick, whole = rng.choice, rng.randint
    colors = ["black", "red", "blue"]
    makers = [
        *[lambda: ["fd", whole(1, 60)], lambda: ["lt", whole(-200, 200)], lambda: ["undo"]] * 5,
        lambda: ["goto", whole(-90, 90), whole(-90, 90)],
        lambda: ["seth", whole(0, 359)],
        lambda: ["circle", pick([-20, 30]), whole(20, 300), whole(1, 3)],
        lambda: [pick(["pu", "pd", "pd", "ht", "st", "home"])],
        lambda: [pick(["begin_fill", "end_fill"])],
        lambda: [pick(["begin_poly", "end_poly", "get_poly", "get_shapepoly", "tiltangle"])],
        lambda: [pick(["pencolor", "fillcolor", "color"]), pick(colors)],
        lambda: [pick(["pensize", "speed"]), whole(6, 10)],
        lambda: pick([["dot", whole(3, 9)], ["write", "a"], ["clearstamps", pick([1, -1])]]),
        lambda: ["stamp"],
        lambda: ["shape", pick(["classic", "triangle", "kite"])],
        lambda: ["shapesize", pick([None, 2, -1.5]), pick([None, 3]), whole(1, 4)],
        lambda: pick([["tilt", whole(1, 99)], ["tiltangle", whole(1, 99)], ["shearfactor", 0.5]]),
        lambda: ["resizemode", pick(["auto", "user", "noresize"])],
    ]
    start = [[["mode", "logo"]], [["setworldcoordinates", -100, -200, 150, 90]], [], []][seed % 4]
    size = [["setundobuffer", 4]] if seed % 5 == 0 else []
    return start + size + [pick(makers)() for _ in range(30)]


def to_python(value):
    if isinstance(value, list):
        return tuple(map(to_python, value))
    if not isinstance(value, dict):
        return value
    if "type" not in value:
        return {key: to_python(item) for key, item in value.items()}
    shape = turtle.Shape(value["type"])
    for component in value["data"]:
        shape.addcomponent(*to_python(component))
    return shape


def rounded(value):
    if isinstance(value, float):
        return int(value) if value == int(value) else round(value, 3)
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    return list(map(rounded, value)) if isinstance(value, (list, tuple)) else value


def read_canvas(canvas):
    """In pixels from the middle of the window, with y up."""
    left, top, right, bottom = map(float, canvas.cget("scrollregion").split())
    lines, polygons, texts = [], [], []
    for item in canvas.find_all():
        kind, flat = canvas.type(item), canvas.coords(item)
        points = [
            [x - (left + right) / 2, (top + bottom) / 2 - y]
            for x, y in zip(flat[::2], flat[1::2], strict=True)
        ]
        if kind == "text":
            texts.append(canvas.itemcget(item, "text"))
        elif kind != "image":
            fill, width = canvas.itemcget(item, "fill"), float(canvas.itemcget(item, "width"))
            outline = kind == "polygon" and canvas.itemcget(item, "outline")
            if kind == "line" and fill:
                lines += [[*start, *end, fill, width] for start, end in pairwise(points)]
            elif outline:
                polygons.append([points, fill, outline, width])
            elif fill:
                polygons.append([points, fill])
    return {"lines": lines, "polygons": polygons, "texts": texts}


def record(name, middle):
    screen = turtle.Screen()
    screen.clear()
    screen.mode("standard")
    screen.setup(600, 600)
    screen.screensize(600, 600)
    screen.delay(0)
    calls = [["register_shape", "kite", KITE], ["shape", "classic"], *middle, *STATE]
    returns = []
    for command, *args in calls:
        result = getattr(turtle, command)(*map(to_python, args))
        # A stamp's id is Tk's own business.
        returns.append(None if command == "stamp" else result)
    screen.update()
    ink = read_canvas(screen.getcanvas())
    case = {"name": name, "calls": calls, "returns": rounded(returns), **rounded(ink)}
    return json.dumps(case, separators=(",", ":")) + "\n"


def read_signatures(owner):
    """The parameters of each public method, without `self`."""
    return {
        name: " ".join(list(inspect.signature(method).parameters)[1:])
        for name, method in inspect.getmembers(owner, inspect.isfunction)
        if not name.startswith("_")
    }


count = int(sys.argv[1]) if len(sys.argv) > 1 else 30
cases = CASES | {f"random-{seed}": random_case(seed) for seed in range(count)}
(FOLDER / "canvas.jsonl").write_text("".join(record(*case) for case in cases.items()))
owners = {"turtle": turtle.Turtle, "screen": type(turtle.Screen())}
signatures = {name: read_signatures(owner) for name, owner in owners.items()}
(FOLDER / "signatures.json").write_text(json.dumps(signatures, indent=2) + "\n")
