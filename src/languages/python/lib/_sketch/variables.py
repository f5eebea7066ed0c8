"""The variables of a run that has stopped at a step, as src/trace/snapshot.ts describes them."""

import sys
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any, TypedDict, cast

from _sketch import running
from _sketch.engine import fields_of
from _sketch.preview import preview

PREVIEW_LENGTH = 80
SHORT_LENGTH = 24
MOST_PARTS = 200

type Cell = tuple[int, int]


class Wanted(TypedDict):
    depths: tuple[int, ...]
    """For each call whose variables are wanted, how many calls are open in it."""
    selected: int | None
    opened: tuple[str, ...]
    overlaid: tuple[str, ...]
    board: Cell | None
    origins: tuple[tuple[CodeType, int], ...]
    """The instructions that made the logged calls."""


def snapshot(wanted: Wanted, uses_own_repr: bool) -> dict[str, object]:
    viewer = Viewer(wanted, uses_own_repr)
    calls = _open_calls()
    source = running.read_source()
    origins = [running.find_place(source, *origin) for origin in wanted["origins"]]

    def locals_at(depth: int | None) -> dict[str, object]:
        return _without_code(dict(calls[depth].f_locals)) if depth in calls else {}

    return {
        "frames": [viewer.show_short(locals_at(depth)) for depth in wanted["depths"]],
        "locals": viewer.show_all(locals_at(wanted["selected"]), "local"),
        "globals": viewer.show_all(_without_code(vars(running.module)), "global"),
        "laid": viewer.laid,
        "origins": [(place["from"], place["to"]) for place in origins],
    }


def _without_code(variables: dict[str, object]) -> dict[str, object]:
    return {
        name: value
        for name, value in variables.items()
        if not (name.startswith("__") or callable(value) or isinstance(value, ModuleType))
    }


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

    def show_short(self, variables: dict[str, object]) -> list[dict[str, str]]:
        return [
            {"name": name, "preview": self.preview(value, SHORT_LENGTH)}
            for name, value in variables.items()
        ]

    def show_all(self, variables: dict[str, object], scope: str) -> list[dict[str, object]]:
        return [self._show(name, value, scope) for name, value in variables.items()]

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
        return preview(value, room, self.uses_own_repr)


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
