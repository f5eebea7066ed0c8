"""What the runtime calls. The build imports this module, and saves the memory that results."""

import builtins
import gc
import importlib
import io
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import _engine
from _sketch import compiler, mistakes, running
from _sketch.compiler import compile_sketch
from _sketch.engine import FUNCTIONS, find_numbers, make_error, to_plain
from _sketch.preview import preview
from _sketch.running import probe, run
from _sketch.variables import snapshot

__all__ = [
    "compile_sketch",
    "find_numbers",
    "make_error",
    "preview",
    "probe",
    "run",
    "snapshot",
    "to_plain",
]

# Any other module is compiled again in each run that imports it, which can take a second.
PRELOADED = """turtle turtlemaze bisect cmath collections colorsys copy dataclasses datetime enum
    fractions functools heapq itertools json math operator queue random re string typing"""
# The ways from Python to JavaScript.
BLOCKED = "_ctypes _pyodide pyodide"
# The engine's own limit on depth comes first, unless a sketch sets a lower one.
RECURSION_LIMIT = 1_000_000


class Output(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str, /) -> int:
        if not isinstance(cast(object, text), str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        return _engine.write(text if type(text) is str else "".join(text))

    def writable(self) -> bool:
        return True


class Input(io.TextIOBase):
    """An empty answer ends the input, for a sketch that reads all of it."""

    def readline(self, size: int = -1, /) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        return (answer := ask()) and answer + "\n"

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


def ask(prompt: object = "", /) -> str:
    return _engine.call(FUNCTIONS, "input", str(prompt))


def replace_sleep() -> None:
    """`sleep` pauses only the playback, but the clocks move on as if the run had waited."""
    slept = 0.0

    def sleep(seconds: float, /) -> None:
        nonlocal slept
        _engine.call(FUNCTIONS, "sleep", seconds)
        slept += seconds

    def read(clock: Callable[[], float]) -> float:
        return clock() + slept

    time.sleep = sleep
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, partial(read, getattr(time, name)))


def prepare() -> None:
    """Makes this interpreter one for sketches."""
    cast(Any, _engine).warn = partial(_engine.call, FUNCTIONS, "warn")
    replace_sleep()
    for name in PRELOADED.split():
        importlib.import_module(name)
    cast(dict[str, Any], sys.modules).update(dict.fromkeys(BLOCKED.split()))

    ask.__name__ = ask.__qualname__ = "input"
    cast(dict[str, Any], vars(builtins)).update(
        compiler.HOOKS, **mistakes.RUNTIME_CHECKS, input=ask
    )
    sys.stdout = sys.stderr = Output()
    sys.stdin = Input()
    sys.argv = ["sketch.py"]
    sys.setrecursionlimit(RECURSION_LIMIT)
    warnings.simplefilter("ignore", SyntaxWarning)
    running.watch_calls()

    # Our modules' files exist only while the image is made.
    del sys.path[0]
    gc.collect()
    gc.freeze()
