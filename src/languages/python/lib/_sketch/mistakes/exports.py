"""The names that beginners import, by module."""

import math
import random
import turtle

import turtlemaze

EXPORTS: dict[str, frozenset[str]] = {
    **{each.__name__: frozenset(vars(each)["__all__"]) for each in (turtlemaze, turtle, random)},
    "math": frozenset(name for name in dir(math) if not name.startswith("_")),
    "collections": frozenset(["deque", "defaultdict", "Counter", "namedtuple"]),
    "functools": frozenset(["cache", "lru_cache", "reduce"]),
    "heapq": frozenset(["heappush", "heappop", "heapify"]),
    "itertools": frozenset(["product", "permutations", "combinations"]),
    "copy": frozenset(["deepcopy"]),
    "time": frozenset(["sleep"]),
}
"""Of two modules that have a name, the first is the likelier to be meant."""

TURTLE_NAMES = EXPORTS["turtle"]
