"""The variables of a run that has stopped at a step, as src/trace/snapshot.ts describes them."""

import dataclasses
import sys
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, TypedDict, cast

from _sketch import running
from _sketch.engine import fields_of

PREVIEW_LENGTH = 80
ARGUMENT_LENGTH = 14
MOST_PARTS = 200

type Cell = tuple[int, int]


class Wanted(TypedDict):
    depths: tuple[int, ...]
    """For each call whose arguments are wanted, how many calls are open in it."""
    selected: int | None
    opened: tuple[str, ...]
    overlaid: tuple[str, ...]
    board: Cell | None
    returned: tuple[object, ...]
    """The result of a call that has just ended, if any."""


def snapshot(wanted: Wanted, uses_own_repr: bool) -> dict[str, object]:
    viewer = Viewer(wanted, uses_own_repr)
    calls = _open_calls()
    selected = calls.get(wanted["selected"] or 0)
    shown: dict[str, object] = {
        "arguments": [viewer.show_arguments(calls.get(depth)) for depth in wanted["depths"]],
        "locals": viewer.show_all(dict(selected.f_locals) if selected else {}, "local"),
        "globals": viewer.show_all(dict(vars(running.module)), "global"),
        "laid": viewer.laid,
    }
    for result in wanted["returned"]:
        if result is not None:
            shown["returned"] = viewer.preview(result, PREVIEW_LENGTH)
    return shown


def _open_calls() -> dict[int, FrameType]:
    """By depth, from 1. They are still on the stack, under this function's own frame."""
    frames: list[FrameType] = []
    frame = sys._getframe()  # pyright: ignore[reportPrivateUsage]
    while frame := frame.f_back:
        if id(frame.f_code) in running.functions:
            frames.append(frame)
    return dict(enumerate(reversed(frames), 1))


class Viewer:
    def __init__(self, wanted: Wanted, uses_own_repr: bool) -> None:
        self.wanted = wanted
        self.uses_own_repr = uses_own_repr
        self.laid: list[tuple[str, object]] = []
        """The variables to lay over the board, each as a grid or a list of cells."""

    def show_arguments(self, frame: FrameType | None) -> list[str]:
        if frame is None:
            return []
        code = frame.f_code
        has_rest = bool(code.co_flags & 4)
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + has_rest]
        return [self._show_argument(frame.f_locals.get(name)) for name in names if name != "self"]

    def _show_argument(self, value: object) -> str:
        if type(value) is float:
            return repr(float(f"{value:.4g}"))
        text = self.preview(value, ARGUMENT_LENGTH)
        closing = {"[": "]", "(": ")", "{": "}"}.get(text[:1])
        return f"{text[0]}…{closing}" if closing and text.endswith("…") else text

    def show_all(self, variables: dict[str, object], scope: str) -> list[dict[str, object]]:
        return [
            self._show(name, value, scope)
            for name, value in variables.items()
            if not (name.startswith("__") or callable(value) or isinstance(value, ModuleType))
        ]

    def _show(self, name: str, value: object, parent: str) -> dict[str, object]:
        path = f"{parent}/{name}"
        count, parts = self._parts_of(value)
        board = self.wanted["board"]
        overlay = board and _as_overlay(value, board, is_wanted=path in self.wanted["overlaid"])
        shown: dict[str, object] = {
            "name": name,
            "path": path,
            "preview": self.preview(value, PREVIEW_LENGTH),
            "partCount": count,
            "canOverlay": overlay is not None,
        }
        if board and _is_grid(value, board):
            shown["columns"] = board[1]
        if path in self.wanted["opened"]:
            shown["parts"] = [self._show(*part, path) for part in islice(parts, MOST_PARTS)]
        if overlay is not None and path in self.wanted["overlaid"]:
            self.laid.append((path, overlay))
        return shown

    def _parts_of(self, value: Any) -> tuple[int, Iterable[tuple[str, object]]]:
        if isinstance(value, dict):
            entries = cast(dict[object, object], value).items()
            return len(entries), ((self.preview(k, PREVIEW_LENGTH), v) for k, v in entries)
        if (items := _items_of(value)) is not None:
            return len(items), ((str(i), item) for i, item in enumerate(items))
        fields = {} if callable(value) or isinstance(value, ModuleType) else fields_of(value)
        return len(fields), fields.items()

    def preview(self, value: object, room: int) -> str:
        """What `repr` gives, cut short without going through all of a large value."""
        text = ""
        for piece in self._pieces(value, ()):
            text += piece
            if len(text) > room:
                return text[:room] + "…"
        return text

    def _pieces(self, value: Any, within: tuple[int, ...]) -> Iterator[str]:
        kind: type = type(cast(object, value))
        if kind in _BRACKETS and value:
            opening, closing = _BRACKETS[kind]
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
            yield self._plain_repr(value)
            return

        yield opening
        if id(value) in within:
            yield "..."
        else:
            for i, entry in enumerate(entries):
                yield ", " if i else ""
                for label, item in entry:
                    yield label
                    yield from self._pieces(item, (*within, id(value)))
        yield closing

    def _plain_repr(self, value: object) -> str:
        kind = type(value)
        if kind is str:
            return repr(cast(str, value)[: PREVIEW_LENGTH + 1])
        if kind.__repr__ is not object.__repr__ and (
            self.uses_own_repr or kind.__module__ == "builtins"
        ):
            try:
                return repr(value)
            except Exception:
                # Such as a `__repr__` that reads what `__init__` has yet to set.
                pass
        return f"<{kind.__name__} object>"


_BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
}


def _has_generated_repr(kind: type[object]) -> bool:
    return dataclasses.is_dataclass(kind) and hasattr(kind.__repr__, "__wrapped__")


def _items_of(value: object) -> Collection[Any] | None:
    is_collection = isinstance(value, list | tuple | set | frozenset | deque)
    return cast(Collection[Any], value) if is_collection else None


def _is_grid(value: Any, board: Cell) -> bool:
    def has_length(row: Any, length: int) -> bool:
        return isinstance(row, list | tuple) and len(cast(Collection[Any], row)) == length

    return has_length(value, board[0]) and all(has_length(row, board[1]) for row in value)


def _as_overlay(value: Any, board: Cell, is_wanted: bool) -> object | None:
    """A grid, a list of cells, or a dict by cell, which becomes a grid. None for anything else."""
    rows, cols = board
    if _is_grid(value, board):
        return value
    if _is_cell(value) and len(value) == 2:
        items: Collection[Any] | None = [value]
    else:
        items = cast(Collection[Any], value) if isinstance(value, dict) else _items_of(value)
    # The first few tell what it is, and a large set would take long at every step.
    first = list(islice(items or (), MOST_PARTS))
    if items is None or not all(map(_is_cell, first)):
        return None
    # A list of neighbours may reach just past the edge.
    if first and not any(0 <= r < rows and 0 <= c < cols for r, c, *_ in first):
        return None
    if not is_wanted:
        return ()
    if isinstance(value, dict):
        by_cell = cast(dict[Cell, object], value)
        return [[by_cell.get((r, c)) for c in range(cols)] for r in range(rows)]
    return {cell[:2] for cell in map(tuple, items)} if isinstance(value, set) else list(items)


def _is_cell(value: object) -> bool:
    if not isinstance(value, list | tuple):
        return False
    start = cast(Sequence[object], value)[:2]
    return len(start) == 2 and type(start[0]) is type(start[1]) is int
