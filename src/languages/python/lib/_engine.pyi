"""Functions that runtime/execution.ts provides, and one constant that the build does."""

from types import CodeType
from typing import Any

COMMANDS: dict[str, tuple[str, ...]]
"""The names in the turtle's tables, under "turtle" and "screen"."""

def step(site: int, /) -> None: ...
def enter(code: CodeType, offset: int, /, *exception: object) -> None: ...
def leave(code: CodeType, offset: int, result: object, /) -> None: ...
def suspend(code: CodeType, offset: int, yielded: object, /) -> None: ...
def unwind(code: CodeType, offset: int, exception: BaseException, /) -> None: ...
def locate(*arguments: object) -> None:
    """Takes the arguments of a recursive call, which may name the cell that it is about."""

def charge[T](collection: T, items_for_one_step: int, /) -> T:
    """Counts the work of going through a collection. A negative rate is that of a search."""

def call(target: int, name: str, /, *arguments: object) -> Any:
    """Calls a function of the engine, or a method of one of its objects."""

def write(text: str, /) -> int: ...
def warn(warning: object, /) -> None: ...
