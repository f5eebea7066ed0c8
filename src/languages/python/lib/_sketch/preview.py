"""What `repr` gives, cut short without going through all of a large value."""

import dataclasses
from collections import deque
from collections.abc import Iterator
from types import FunctionType
from typing import Any, cast

from _sketch.engine import fields_of

BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
}


def preview(value: object, room: int, uses_own_repr: bool = True) -> str:
    text = ""
    for piece in _pieces(value, (), room, uses_own_repr):
        text += piece
        if len(text) > room:
            return text[:room] + "…"
    return text


def _pieces(value: Any, within: tuple[int, ...], room: int, uses_own_repr: bool) -> Iterator[str]:
    kind: type = type(cast(object, value))
    if kind in BRACKETS and value:
        opening, closing = BRACKETS[kind]
        is_single = kind is tuple and len(value) == 1
        closing = ",)" if is_single else closing
        entries = ((("", item),) for item in value)
    elif issubclass(kind, dict) and kind.__module__ in ("builtins", "collections"):
        opening, closing = ("{", "}") if kind is dict else (kind.__name__ + "({", "})")
        entries = ((("", k), (": ", v)) for k, v in cast(dict[Any, Any], value).items())
    elif _has_generated_repr(type(cast(object, value))):
        opening, closing = kind.__name__ + "(", ")"
        entries = (((f"{name}=", field),) for name, field in fields_of(value).items())
    else:
        yield _plain_repr(value, room, uses_own_repr)
        return

    yield opening
    if id(value) in within:
        yield "..."
    else:
        for i, entry in enumerate(entries):
            yield ", " if i else ""
            for label, item in entry:
                yield label
                yield from _pieces(item, (*within, id(value)), room, uses_own_repr)
    yield closing


def _plain_repr(value: object, room: int, uses_own_repr: bool) -> str:
    kind = type(value)
    if kind is str:
        return repr(cast(str, value)[: room + 1])
    if isinstance(value, FunctionType):
        return f"<function {value.__name__}>"
    if kind.__repr__ is not object.__repr__ and (uses_own_repr or kind.__module__ == "builtins"):
        try:
            return repr(value)
        except Exception:
            # Such as a `__repr__` that reads what `__init__` has yet to set.
            pass
    return f"<{kind.__name__} object>"


def _has_generated_repr(kind: type[object]) -> bool:
    return dataclasses.is_dataclass(kind) and hasattr(kind.__repr__, "__wrapped__")
