"""Python's turtle module, as a thin layer over the one turtle that both languages share.

Most methods are made from the engine's tables, and only pass their arguments on. Those written out
here turn the engine's plain answers into what CPython gives: a Vec2D, a float or a Turtle.
"""

import copy
import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self, cast

from _engine import COMMANDS
from _engine import call as _call
from _sketch.engine import FUNCTIONS, SCREEN, TURTLE_MODULE, TurtleGraphicsError
from _sketch.window import Window


class Terminator(Exception):
    """On a desktop, the window was closed. Here it is never raised."""


class Vec2D(tuple[float, float]):
    """A point or an arrow. `a * b` is the inner product, and `k * a` scales."""

    def __new__(cls, x: float, y: float) -> Self:
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:  # pyright: ignore
        return self[0], self[1]

    def __add__(self, other: Any) -> Vec2D:  # pyright: ignore[reportIncompatibleMethodOverride]
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, angle: float) -> Vec2D:
        """Turned anticlockwise by `angle` degrees."""
        (x, y), turn = self, math.radians(angle)
        cos, sin = math.cos(turn), math.sin(turn)
        return Vec2D(x * cos - y * sin, y * cos + x * sin)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


class Shape:
    """A shape for `register_shape`: a "polygon", or a "compound" of several."""

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ not in ("polygon", "compound", "image"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data: Any = [] if type_ == "compound" else data

    def addcomponent(self, poly: Iterable[object], fill: object, outline: object = None) -> None:
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append([poly, fill, fill if outline is None else outline])

    def _plain_value(self) -> dict[str, object]:
        return {"type": self._type, "data": self._data}


def _as_is(result: object) -> object:
    return result


def _as_float(result: Any) -> float | None:
    return None if result is None else float(result)


def _as_color(color: Any) -> object:
    """A name, red, green and blue as floats, or a pair of such colours."""
    if isinstance(color, tuple):
        return tuple(map(_as_color, cast(tuple[object, ...], color)))
    return float(color) if isinstance(color, int) else color


def _as_points(points: Any) -> tuple[Vec2D, ...] | None:
    return None if points is None else tuple(Vec2D(float(x), float(y)) for x, y in points)


def _as_turtle(number: int) -> RawTurtle:
    if number not in _turtles:
        _adopt(object.__new__(Turtle), number)
    return _turtles[number]


_RESULTS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("heading", "distance", "towards", "tiltangle", "numinput"), _as_float),
    **dict.fromkeys(("getturtle", "getpen"), _as_turtle),
    **dict.fromkeys(("color", "pencolor", "fillcolor", "bgcolor"), _as_color),
    "get_poly": _as_points,
    "getshapes": list,
    "turtles": lambda numbers: [_as_turtle(number) for number in numbers],
}


def _make_method(name: str) -> Callable[..., Any]:
    def method(self: Any, *args: object, **keywords: object) -> Any:
        if keywords:
            return _call(self._engine_id, name, *args, keywords)
        return _call(self._engine_id, name, *args)

    def converting(self: Any, *args: object, **keywords: object) -> Any:
        return convert(method(self, *args, **keywords))

    convert = _RESULTS.get(name, _as_is)
    made = method if convert is _as_is else converting
    made.__name__ = made.__qualname__ = name
    return made


def _with_commands[T: type](table: str) -> Callable[[T], T]:
    def add(kind: T) -> T:
        for name in COMMANDS[table]:
            if name not in vars(kind):
                setattr(kind, name, _make_method(name))
        return kind

    return add


def _with_fields[T: type](fields: dict[str, Callable[[Any], object]]) -> Callable[[T], T]:
    """Lets programs read fields that CPython has but does not document. A subclass's own win."""

    def read(self: object, name: str) -> object:
        return fields[name](self) if name in fields else object.__getattribute__(self, name)

    def add(kind: T) -> T:
        cast(Any, kind).__getattr__ = read
        return kind

    return add


_SCREEN_FIELDS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("cv", "_canvas", "_root"), lambda _: _window),
    "canvwidth": lambda _: _call(SCREEN, "screensize")[0],
    "canvheight": lambda _: _call(SCREEN, "screensize")[1],
    "_turtles": lambda screen: screen.turtles(),
}


def _read_pen(setting: str) -> Callable[[Any], object]:
    return lambda turtle: _call(turtle._engine_id, "pen")[setting]


_TURTLE_FIELDS: dict[str, Callable[[Any], object]] = {
    **{f"_{name}": _read_pen(name) for name in ("pencolor", "fillcolor", "pensize", "speed")},
    "_shown": _read_pen("shown"),
    "_drawing": _read_pen("pendown"),
    "_position": lambda turtle: RawTurtle.position(turtle),
    "_screen": lambda _: _screen,
    # It is missing only if a subclass has not called our `__init__`.
    "_engine_id": lambda turtle: _call(FUNCTIONS, "refuse", "python.noInit", type(turtle).__name__),
}


@_with_commands("screen")
@_with_fields(_SCREEN_FIELDS)
class TurtleScreen:
    _engine_id = SCREEN
    _RUNNING = True

    def __init__(self, cv: object = None) -> None:
        """There is one screen, so `cv` makes no difference."""

    def getcanvas(self) -> Window:
        return _window

    @contextmanager
    def no_animation(self) -> Generator[None]:
        before = _call(SCREEN, "tracer")
        _call(SCREEN, "tracer", 0)
        try:
            yield
        finally:
            _call(SCREEN, "tracer", before)

    def __repr__(self) -> str:
        return "<Screen>"


def _read_width(width: object) -> object:
    """Tk reads a number from text, so programs pass on what `input` gave them."""
    with suppress(ValueError):
        return float(width) if isinstance(width, str) else width
    return width


def _read_font(font: Any) -> Any:
    """To Tk, whatever comes first in a font is its family, even a number or None."""
    parts: Any = (font,) if isinstance(font, int | float) else font
    is_sequence = type(parts) in (tuple, list)
    return (str(parts[0]), *parts[1:]) if is_sequence and parts else font


@_with_commands("turtle")
@_with_fields(_TURTLE_FIELDS)
class RawTurtle:
    # A subclass shares these fields' namespace, so their names are ones that it will not choose.
    _engine_id: int
    _goto_arguments: tuple[Any, ...] = ()
    """The arguments of the last `goto`."""

    def __init__(self, canvas: object = None, *args: object, **keywords: object) -> None:
        """There is one screen, so `canvas` makes no difference."""
        _adopt(self, _call(TURTLE_MODULE, "Turtle", *args, *([keywords] if keywords else [])))

    @property
    def screen(self) -> TurtleScreen:
        return vars(self).get("screen", _screen)

    @screen.setter
    def screen(self, value: TurtleScreen) -> None:
        vars(self)["screen"] = value

    def getscreen(self) -> TurtleScreen:
        return _screen

    def goto(self, x: Any, y: Any = None) -> None:
        if y is None:
            if isinstance(x, Iterator):
                x = tuple(cast(Iterator[object], x))
            _call(self._engine_id, "goto", x)
            self._goto_arguments = tuple(x)
        else:
            _call(self._engine_id, "goto", x, y)
            self._goto_arguments = (x, y)

    def position(self) -> Vec2D:
        # After `goto(3, 4)` CPython's coordinates are whole numbers, which can index a list.
        x, y = _call(self._engine_id, "position")
        return (
            Vec2D(*self._goto_arguments)
            if self._goto_arguments == (x, y)
            else Vec2D(float(x), float(y))
        )

    setpos = setposition = goto
    pos = position

    def xcor(self) -> float:
        return RawTurtle.position(self)[0]

    def ycor(self) -> float:
        return RawTurtle.position(self)[1]

    def pensize(self, width: object = None) -> Any:
        return _call(self._engine_id, "pensize", _read_width(width))

    def width(self, width: object = None) -> Any:
        return _call(self._engine_id, "width", _read_width(width))

    def write(
        self,
        arg: object,
        move: object = False,
        align: object = None,
        font: object = None,
        **unknown: object,
    ) -> None:
        """The engine refuses `unknown` with a list of the options."""
        options = {"move": bool(move), "align": align, "font": _read_font(font), **unknown}
        _call(self._engine_id, "write", str(arg), options)

    def clone(self) -> Self:
        return _adopt(copy.copy(self), _call(self._engine_id, "clone"))

    @contextmanager
    def fill(self) -> Generator[None]:
        _call(self._engine_id, "begin_fill")
        try:
            yield
        finally:
            _call(self._engine_id, "end_fill")

    @contextmanager
    def poly(self) -> Generator[None]:
        _call(self._engine_id, "begin_poly")
        try:
            yield
        finally:
            _call(self._engine_id, "end_poly")

    def _plain_value(self) -> Vec2D:
        """As the argument of `towards` or `distance`, a turtle stands for its position."""
        return RawTurtle.position(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {RawTurtle.position(self)}>"


class Turtle(RawTurtle):
    def __init__(self, *args: object, **keywords: object) -> None:
        super().__init__(None, *args, **keywords)


class _DefaultTurtle(RawTurtle):
    """Stands behind the module's functions. The engine makes that turtle when it is first used."""

    _engine_id = TURTLE_MODULE

    def clone(self) -> Any:
        return _as_turtle(_call(TURTLE_MODULE, "clone"))


def _adopt[T: RawTurtle](turtle: T, number: int) -> T:
    turtle._engine_id = number  # pyright: ignore[reportPrivateUsage]
    _turtles[number] = turtle
    return turtle


def Screen() -> TurtleScreen:
    return _screen


Pen, RawPen, _Screen = Turtle, RawTurtle, TurtleScreen
_turtles: dict[int, RawTurtle] = {}
_screen = TurtleScreen()
_window = Window()
_default = object.__new__(_DefaultTurtle)

# Where both have a name, such as `clear`, the module's function is the turtle's.
_functions = {name: getattr(_screen, name) for name in (*COMMANDS["screen"], "no_animation")} | {
    name: getattr(_default, name) for name in (*COMMANDS["turtle"], "fill", "poly")
}
globals().update(_functions)

__all__ = ["Turtle", "Pen", "RawTurtle", "RawPen", "Screen", "TurtleScreen"]
__all__ += ["Shape", "Vec2D", "Terminator"]
__all__ += _functions  # pyright: ignore[reportUnsupportedDunderAll]
