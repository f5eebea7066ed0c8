"""Makes messages and fixes. Their words are in src/messages/catalogue/python.ts."""

import ast
import traceback
from typing import NamedTuple

from _sketch.source import Fix, Located, Message, Place, Problem, Source, Warning

_LONGEST_ERROR = 400
_MOST_ERROR_LINES = 4
_LONGEST_CODE = 60

type Edit = tuple[int, int, str]
"""What to put in place of the text between two indexes."""


class Explanation(NamedTuple):
    """What to say below CPython's own words."""

    message: Message
    fix: Fix | None = None


def say(name: str, /, **values: str | int) -> Message:
    quoted = {
        key: _as_code(each) if isinstance(each, str) else each for key, each in values.items()
    }
    return {"key": f"python.{name}", "values": quoted}


def explain(name: str, fix: Fix | None = None, /, **values: str | int) -> Explanation:
    return Explanation(say(name, **values), fix)


def warn(source: Source, node: Located, message: Message, fix: Fix | None = None) -> Warning:
    warning: Warning = {"message": message, "place": source.place(node)}
    if fix:
        warning["fix"] = fix
    return warning


def make_fix(source: Source, label: str, code: str, *edits: Edit) -> Fix:
    return {
        "label": {"key": label, "values": {"code": _as_code(code)}},
        "changes": [source.change(*edit) for edit in edits],
    }


def rewrite(source: Source, node: Located, code: str) -> Fix:
    return make_fix(source, "fix.write", code, (*source.span(node), code))


def insert_line(source: Source, before: ast.stmt, code: str) -> Fix | None:
    """Puts a line above a statement."""
    edit = lines_before(source, before, code)
    return edit and make_fix(source, "fix.add", code, edit)


def lines_before(source: Source, statement: ast.stmt, *lines: str) -> Edit | None:
    """Indents them like the statement. There is no such edit if it shares its line."""
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    line = decorators[0].lineno if decorators else statement.lineno
    indentation = source.line(line)[: statement.col_offset]
    if indentation.strip():
        return None
    start = source.index_at(line, 0)
    line_end = "\r\n" if "\r\n" in source.text else "\n"
    return start, start, "".join(indentation + each + line_end for each in lines)


def make_problem(error: BaseException, place: Place, explanation: Explanation | None) -> Problem:
    message, fix = explanation or explain("error")
    message["values"]["error"] = _last_line_of_traceback(error)
    problem: Problem = {"message": message, "place": place}
    if fix:
        problem["fix"] = fix
    return problem


def _last_line_of_traceback(error: BaseException) -> str:
    # "Did you mean" needs the traceback, but none of its frames need be described.
    report = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
    # A syntax error starts with indented lines that quote the source.
    text = next(
        part for part in report.format_exception_only() if not part.startswith(" ")
    ).rstrip()
    shown = "\n".join(text[:_LONGEST_ERROR].split("\n")[:_MOST_ERROR_LINES])
    if shown.count("`") % 2:
        # On the page, it would pair up with the explanation's backticks and turn them inside out.
        shown, text = shown.replace("`", "\u02cb"), text.replace("`", "\u02cb")
    return _printable(shown if shown == text else f"{shown}…")


def _as_code(text: str) -> str:
    """Fits a piece of a sketch between the backticks of a message."""
    line = _printable(" ".join(text.replace("`", "'").split()))
    return line if len(line) <= _LONGEST_CODE else f"{line[:_LONGEST_CODE]}…"


def _printable(text: str) -> str:
    """Spells out half a surrogate pair, as Python does when it prints an error."""
    return text.encode(errors="backslashreplace").decode()
