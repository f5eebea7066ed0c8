"""Runs a compiled sketch as `__main__`, and answers a check's probes."""

import inspect
import linecache
import marshal
import random
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from types import CodeType, ModuleType
from typing import Any

import _engine
from _sketch.engine import FUNCTIONS, find_message, from_check
from _sketch.mistakes import explain_error
from _sketch.source import FILE_NAME, Place, Problem, Source

type Reading = dict[str, object]

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events

module = ModuleType("__main__")
functions: set[int] = set()
"""The ids of the code of the sketch's functions."""
_text = ""


def watch_calls() -> None:
    """A generator's call ends at each `yield`, and begins again when it resumes."""
    sys.monitoring.use_tool_id(TOOL, "Turtle Maze")
    for event, callback in {
        EVENTS.PY_START: _engine.enter,
        EVENTS.PY_RESUME: _engine.enter,
        EVENTS.PY_THROW: _engine.enter,
        EVENTS.PY_RETURN: _engine.leave,
        EVENTS.PY_YIELD: _engine.suspend,
        EVENTS.PY_UNWIND: _engine.unwind,
    }.items():
        sys.monitoring.register_callback(TOOL, event, callback)


def run(marshalled: bytes, text: str, seed: int) -> Reading:
    global _text
    _text = text
    linecache.cache[FILE_NAME] = (len(text), None, text.splitlines(keepends=True), FILE_NAME)
    code, call_sites = marshal.loads(marshalled)

    # These two events cannot be asked for one function at a time.
    sys.monitoring.set_events(TOOL, EVENTS.PY_THROW | EVENTS.PY_UNWIND)
    own_events = EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD
    sites: list[tuple[int, int, object]] = []
    for inner in _code_within(code):
        if (site := call_sites.get((inner.co_firstlineno, inner.co_name))) is not None:
            sys.monitoring.set_local_events(TOOL, inner, own_events)
            sites.append((id(inner), site, describe_parameters(inner)))
            functions.add(id(inner))
    _engine.call(FUNCTIONS, "setCallSites", sites)

    module.__file__ = FILE_NAME
    sys.modules["__main__"] = module
    random.seed(seed)
    return _attempt(lambda: exec(code, vars(module)))


def probe(spellings: tuple[str, ...], arguments: tuple[object, ...] | None) -> Reading:
    """Reads a top-level variable or, if there are arguments, calls a function."""
    found = [vars(module)[name] for name in spellings if name in vars(module)]
    if found and arguments is None:
        return {"value": found[0]}
    if not found or arguments is None or not callable(function := found[0]):
        return {"missing": True}
    return _attempt(lambda: function(*map(from_check, arguments)))


def describe_parameters(code: CodeType) -> dict[str, object]:
    """As `Parameters` in runtime/call-values.ts."""
    names, positional = code.co_varnames, code.co_argcount
    is_method = positional > 0 and names[0] == "self"
    rest = positional + code.co_kwonlyargcount
    has_rest = bool(code.co_flags & inspect.CO_VARARGS)
    shown = [(i, "") for i in range(is_method, positional)]
    shown += [(rest, "*")] * has_rest
    shown += [(i, f"{names[i]}=") for i in range(positional, rest)]
    shown += [(rest + has_rest, "**")] * bool(code.co_flags & inspect.CO_VARKEYWORDS)
    is_generator = bool(code.co_flags & inspect.CO_GENERATOR)
    return {"shown": shown, "hasOtherInputs": is_method or is_generator}


def find_place(source: Source, code: CodeType, offset: int) -> Place:
    """Where an instruction came from. That of a library is at the very start."""
    if code.co_filename != FILE_NAME:
        return source.place_between(0, 0)
    # Each instruction is two bytes.
    line, end_line, column, end_column = next(islice(code.co_positions(), offset // 2, None))
    return source.place_at(line or code.co_firstlineno, column, end_line, end_column)


def read_source() -> Source:
    return Source(_text)


def _code_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _code_within(constant)


def _attempt(action: Callable[[], Any]) -> Reading:
    try:
        return {"value": action()}
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return {"value": None}
        return {"problem": _explain(error)}


def _explain(error: BaseException) -> Problem:
    """Blames the innermost line that is the sketch's own."""
    source = read_source()
    own = entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE_NAME:
            own = entry
        entry = entry.tb_next
    assert own
    code = own.tb_frame.f_code
    place = find_place(source, code, own.tb_lasti)

    if message := find_message(error):
        problem: Problem = {"message": message, "place": place}
    else:
        problem = explain_error(error, place, own.tb_frame, source)
    if code.co_filename != FILE_NAME:
        # A check's call did not fit the function, so no line of the sketch ran.
        problem.pop("place", None)
    return problem
