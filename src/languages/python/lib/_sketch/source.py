"""A sketch's text, and the records that tell the page about places in it.

The records mirror those of src/trace/trace.ts. Three ways to count meet here: the page counts
UTF-16 units, `ast` and code objects count UTF-8 bytes, and Python's strings count characters.
An "index" is always a position in `Source.text`, in characters.
"""

import ast
import re
from bisect import bisect_left, bisect_right
from typing import NotRequired, TypedDict

FILE_NAME = "sketch.py"


class Message(TypedDict):
    key: str
    values: dict[str, str | int]


# `from` is a keyword, so these two cannot be written as classes.
Place = TypedDict("Place", {"line": int, "column": int, "from": int, "to": int})
Change = TypedDict("Change", {"from": int, "to": int, "insert": str})


class Fix(TypedDict):
    label: Message
    changes: list[Change]


class Warning(TypedDict):
    message: Message
    place: Place
    fix: NotRequired[Fix]


class Problem(TypedDict):
    message: Message
    place: NotRequired[Place]
    fix: NotRequired[Fix]
    language: NotRequired[str]
    """The language that the sketch seems to be written in, if that is not Python."""


type Located = ast.expr | ast.stmt | ast.arg | ast.keyword | ast.alias | ast.excepthandler

# Python ends a line only at these, whereas `str.splitlines` also ends one at a form feed.
_LINE_END = re.compile(r"\r\n?|\n")
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Source:
    """Lines count from 1. A position beyond a line or the text is moved back to its end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines: list[str] = _LINE_END.split(text)
        self._line_starts = [0, *(match.end() for match in _LINE_END.finditer(text))]
        self._two_unit_indexes = [match.start() for match in _TWO_UNITS.finditer(text)]

    def place(self, node: Located) -> Place:
        return self.place_between(*self.span(node))

    def place_at(
        self, line: int, byte_column: int | None, end_line: int | None, end_byte_column: int | None
    ) -> Place:
        """Takes what `ast` or `co_positions` gives. With no columns, the place is the line."""
        if byte_column is None or end_byte_column is None:
            return self.place_between(*self.line_span(line))
        start = self._index_at_byte(line, byte_column)
        return self.place_between(start, self._index_at_byte(end_line or line, end_byte_column))

    def place_between(self, start: int, end: int) -> Place:
        line = self.line_of(start)
        offset = self._offset(start)
        column = offset - self._offset(self._line_starts[line - 1]) + 1
        return {"line": line, "column": column, "from": offset, "to": self._offset(max(start, end))}

    def change(self, start: int, end: int, insert: str) -> Change:
        return {"from": self._offset(start), "to": self._offset(end), "insert": insert}

    def span(self, node: Located) -> tuple[int, int]:
        """The indexes at which a node starts and ends."""
        start = self._index_at_byte(node.lineno, node.col_offset)
        if node.end_lineno is None or node.end_col_offset is None:
            return start, start
        return start, self._index_at_byte(node.end_lineno, node.end_col_offset)

    def line_span(self, line: int) -> tuple[int, int]:
        """The indexes at which a line starts and ends, without the space around it."""
        text = self.line(line)
        start = self.index_at(line, len(text) - len(text.lstrip()))
        return start, start + len(text.strip())

    def code(self, node: Located) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def line(self, line: int) -> str:
        return self.lines[self._existing(line) - 1]

    def line_of(self, index: int) -> int:
        return bisect_right(self._line_starts, index)

    def index_at(self, line: int, column: int) -> int:
        """`column` counts characters from 0."""
        if line > len(self.lines):
            return len(self.text)
        row = self._existing(line) - 1
        return self._line_starts[row] + max(0, min(column, len(self.lines[row])))

    def _existing(self, line: int) -> int:
        return max(1, min(line, len(self.lines)))

    def _index_at_byte(self, line: int, byte_column: int) -> int:
        text = self.line(line)
        if text.isascii():
            return self.index_at(line, byte_column)
        before = text.encode(errors="replace")[: max(0, byte_column)]
        return self.index_at(line, len(before.decode(errors="ignore")))

    def _offset(self, index: int) -> int:
        return min(index, len(self.text)) + bisect_left(self._two_unit_indexes, index)
