"""What passes between Python and the engine: objects' numbers, values and errors."""

import numbers
from collections import deque
from collections.abc import Mapping, Sequence, Set
from typing import Any, cast

from _sketch.source import Message

# The first argument of `_engine.call`, as runtime/names.ts numbers them.
FUNCTIONS, TURTLE_MODULE, SCREEN = range(3)


class TurtleGraphicsError(Exception):
    """A colour, a shape or a mode that the turtle does not know."""

    __module__ = "turtle"


def make_error(key: str, english: str, message: Message) -> Exception:
    """The engine's complaint, as the exception that a Python program would expect to catch."""
    words = key.lower()
    if any(word in words for word in ("color", "rgb", "shape", "oneof", "mode")):
        kind = TurtleGraphicsError
    elif any(word in words for word in ("number", "toofew", "toomany", "takes", "option", "point")):
        kind = TypeError
    else:
        kind = IndexError if key == "run.squareOutside" else ValueError
    error = kind(english.replace("`", ""))
    vars(error)["turtle_maze_message"] = message
    return error


def find_message(error: BaseException) -> Message | None:
    """The message in both locales of an error that `make_error` made."""
    return vars(error).get("turtle_maze_message")


def to_plain(value: object) -> object:
    """The nearest value of a type that the runtime can copy. Its parts are left as they are."""
    if hasattr(type(value), "_plain_value"):
        return cast(Any, value)._plain_value()
    match value:
        case str():
            return "".join(value)
        case numbers.Integral():
            return int(value)
        case tuple() | list() | deque() | range() | bytearray():
            return list(cast(Sequence[object], value))
        case Mapping():
            return dict(cast(Mapping[object, object], value))
        case Set():
            return set(cast(Set[object], value))
        case _ if hasattr(value, "__float__"):
            return float(cast(Any, value))
        case _:
            return fields_of(value) or repr(value)


def fields_of(value: object) -> dict[str, object]:
    """An object's own attributes, without those that begin with `_`."""
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    fields = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    fields |= getattr(value, "__dict__", {})
    return {name: field for name, field in fields.items() if not name.startswith("_")}


def find_numbers(value: object) -> object:
    """Those parts of an object that may name a cell."""
    if isinstance(value, tuple):
        parts = cast(tuple[object, ...], value)
        return [*parts] if len(parts) == 2 and type(parts[0]) is type(parts[1]) is int else None
    return {name: field for name, field in fields_of(value).items() if type(field) in (int, float)}


class Pair(list[int]):
    """Two whole numbers from a check, which cannot say whether they are a cell or a short list."""

    def __eq__(self, other: object) -> bool:
        return tuple(self) == other or list(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return hash(tuple(self))


def from_check(value: object) -> object:
    """An argument as a Python program expects it. The runtime has made every array a tuple."""
    if isinstance(value, dict):
        return {key: from_check(item) for key, item in cast(dict[object, object], value).items()}
    if not isinstance(value, tuple):
        return value
    match cast(tuple[object, ...], value):
        case (int(first), int(second)) if type(first) is type(second) is int:
            return Pair((first, second))
        case items:
            return [from_check(item) for item in items]
