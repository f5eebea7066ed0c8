"""Turtle Maze's own names: controls, the board, ready mazes and painted squares."""

from collections import deque
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, cast

import _engine
from _sketch.engine import FUNCTIONS

__all__ = ["param", "make_board", "pick_cell", "given_route", "decorate"]
__all__ += ["load_maze", "maze_text", "show_maze"]
__all__ += ["paint", "erase", "reveal", "fog", "show_list", "rainbow"]

type _Cell = tuple[int, int]
type _Value = float | str | bool

_call = partial(_engine.call, FUNCTIONS)


class Board(NamedTuple):
    """The centre of cell (r, c) is (x0 + c * size, y0 - r * size)."""

    size: float
    x0: float
    y0: float


class Maze:
    def __init__(self, rows: int, cols: int, entrance: _Cell, exit: _Cell, roads: bytes) -> None:
        self.rows, self.cols, self.entrance, self.exit = rows, cols, entrance, exit
        self._roads = roads

    def is_road(self, r: int, c: int) -> bool:
        """False outside the maze."""
        return 0 <= r < self.rows and 0 <= c < self.cols and self._roads[r * self.cols + c] > 0

    def __repr__(self) -> str:
        return f"<Maze of {self.rows} by {self.cols} squares>"


def param(
    name: str,
    default: _Value | None = None,
    *,
    min: float | None = None,
    max: float | None = None,
    step: float | None = None,
    choices: Sequence[_Value] | None = None,
) -> Any:
    """A number, text or switch that is shown as a control."""
    given = {"min": min, "max": max, "step": step, "choices": choices}
    options = {key: value for key, value in given.items() if value is not None}
    value = _call("param", name, default, options)
    return float(value) if isinstance(default, float) else value


def make_board(rows: int, cols: int) -> Board:
    return Board(**_call("makeBoard", rows, cols))


def pick_cell(name: str, default: _Cell | None = None) -> _Cell:
    """The cell of a marker that can be dragged."""
    return _call("pickCell", name, default)


def given_route() -> list[list[list[_Cell]]]:
    """Shows a ready maze. `route[r][c]` lists the cells that are joined to (r, c)."""
    return [[list(exits) for exits in row] for row in _call("givenRoute")]


@contextmanager
def decorate() -> Generator[None]:
    """Checks ignore what is drawn under `with decorate():`."""
    _call("nestDecoration", 1)
    try:
        yield
    finally:
        _call("nestDecoration", -1)


def load_maze() -> Maze:
    return Maze(**_call("loadMaze"))


def maze_text() -> str:
    return _call("mazeText")


def show_maze() -> Board:
    board = _call("showMaze")
    return Board(board["size"], board["x0"], board["y0"])


def paint(r: int, c: int, color: object = None) -> None:
    _call("paint", r, c, *([] if color is None else [color]))


def erase(r: int, c: int) -> None:
    _call("erase", r, c)


def reveal(r: int, c: int) -> None:
    _call("reveal", r, c)


def fog() -> None:
    _call("fog")


def show_list[T](squares: T) -> T:
    """Marks the squares in a stack or a queue, as they come and go. Returns it."""
    if not isinstance(squares, list | deque):
        raise TypeError(f"show_list() needs a list or a deque, not {type(squares).__name__}")
    # The engine follows the list itself, so it gets its address and not a copy.
    _call("showList", id(cast(object, squares)))
    return cast(T, squares)


def rainbow(turns: float) -> str:
    return _call("rainbow", turns)
