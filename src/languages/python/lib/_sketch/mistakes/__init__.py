"""Explains Python's errors to a beginner, and warns of slips that raise none."""

import ast
import traceback
from collections.abc import Callable
from types import FrameType

from _sketch.source import Message, Place, Problem, Source, Warning

RUNTIME_CHECKS: dict[str, Callable[..., object]] = {}


def explain_syntax_error(error: SyntaxError, source: Source) -> Problem:
    line = error.lineno or 1
    start = source.index_at(line, (error.offset or 1) - 1)
    end = source.index_at(error.end_lineno or line, (error.end_offset or 1) - 1)
    return {"message": _quote(error), "place": source.place_between(start, end)}


def explain_error(error: BaseException, place: Place, frame: FrameType, source: Source) -> Problem:
    return {"message": _quote(error), "place": place}


def find_mistakes(tree: ast.Module, source: Source) -> list[Warning]:
    return []


def _quote(error: BaseException) -> Message:
    text = traceback.format_exception_only(error)[-1].strip()
    return {"key": "python.error", "values": {"error": text[:300]}}
