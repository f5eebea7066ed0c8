"""Explains why Python cannot read a sketch."""

import ast
import re
import warnings

from _sketch.source import Fix, Problem, Source

from .keyboard import code_only, explain_characters
from .typescript import HABITS, is_typescript
from .wording import Edit, Explanation, explain, make_fix, make_problem

_BY_MESSAGE = [
    (r"expected an indented block", "needsIndent"),
    (r"unexpected indent", "unexpectedIndent"),
    (r"unindent does not match", "unevenIndent"),
    (r"'(?P<bracket>.)' was never closed", "unclosedBracket"),
    (
        r"closing parenthesis '.' does not match opening parenthesis '(?P<bracket>.)'",
        "wrongBracket",
    ),
    (r"unmatched '(?P<bracket>.)'", "unopenedBracket"),
    (r"unterminated (triple-quoted )?(.-)?string", "unclosedQuote"),
    (r"invalid syntax\. Perhaps you forgot a comma", "missingComma"),
    (r"expected '\('", "missingParameters"),
    (r"'in' expected after for-loop variables", "countingLoop"),
    (r"invalid decimal literal", "nameAfterNumber"),
    (r"'return' outside function", "strayReturn"),
    (r"'(?P<keyword>break|continue)' (outside|not properly in) loop", "strayBreak"),
    (r"cannot assign to (?!True|False|None)", "badTarget"),
    (r"name '(?P<name>\w+)' is (used prior to|assigned to before) global", "lateGlobal"),
    (r"name '(?P<name>\w+)' is parameter and global", "globalParameter"),
]
_HEADER = re.compile(r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b")
_INDENTATION = re.compile(r"^[ \t]+(?=\S)", re.MULTILINE)
_EDITOR_TAB_SIZE = 4
_MOST_TRIES = 5


def explain_syntax_error(error: SyntaxError, source: Source) -> Problem:
    line = max(1, min(error.lineno or 1, len(source.lines)))
    start = source.index_at(line, (error.offset or 1) - 1)
    end = source.index_at(error.end_lineno or line, (error.end_offset or 1) - 1)
    if isinstance(error, IndentationError):
        start, end = source.line_span(line)
    elif end <= start:
        end = min(start + 1, source.index_at(line, len(source.line(line))))
    place = source.place_between(start, end)
    if error.text is None and error.offset and error.end_offset:
        # An error found after parsing has no text, and its offsets count bytes.
        place = source.place_at(line, error.offset - 1, error.end_lineno, error.end_offset - 1)

    if is_typescript(source.text):
        return {**make_problem(error, place, explain("typescript")), "language": "typescript"}
    explanation = explain_characters(error, source, start) or _Line(source, line, error).explain()
    return make_problem(error, place, explanation)


def parse_quietly(text: str) -> ast.Module:
    """Python prints its own warnings each time that it parses."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)


class _Line:
    """The line at which Python stopped."""

    def __init__(self, source: Source, number: int, error: SyntaxError) -> None:
        self._source = source
        self._number = number
        self._error = error
        self._start = source.index_at(number, 0)
        self._all_code = code_only(source.text)
        self._code = self._all_code[self._start : self._start + len(source.line(number))].rstrip()

    def explain(self) -> Explanation | None:
        if isinstance(self._error, IndentationError):
            return self._mixed_tabs() or self._by_message()
        return (
            self._print_statement()
            or self._habit()
            or self._assignment_in_test()
            or self._header()
            or self._by_message()
        )

    def _by_message(self) -> Explanation | None:
        for pattern, name in _BY_MESSAGE:
            if match := re.match(pattern, self._error.msg):
                return explain(name, **match.groupdict())
        return None

    def _mixed_tabs(self) -> Explanation | None:
        edits: list[Edit] = [
            (*match.span(), match[0].expandtabs(_EDITOR_TAB_SIZE))
            for match in _INDENTATION.finditer(self._all_code)
            if "\t" in match[0] and self._source.text.startswith(match[0], match.start())
        ]
        fix = self._fix("python.fixTabs", "", *edits) if edits else None
        return explain("mixedTabs", fix) if fix or isinstance(self._error, TabError) else None

    def _print_statement(self) -> Explanation | None:
        if not self._error.msg.startswith("Missing parentheses in call to 'print'"):
            return None
        # A comma at the end meant "stay on this line", which brackets alone would lose.
        match = re.search(r"\bprint\b *([^;]*[^;,])$", self._code)
        if not match:
            return explain("printStatement")
        start, end = self._start + match.start(), self._start + match.end()
        better = f"print({self._source.text[self._start + match.start(1) : end]})"
        return explain("printStatement", self._fix("fix.write", better, (start, end, better)))

    def _habit(self) -> Explanation | None:
        found = [(match, better) for each, better in HABITS for match in each.finditer(self._code)]
        if not found:
            return None
        first, better = min(found, key=lambda each: each[0].start(1))
        old = first[1].strip()
        if better == "#":
            found = [(first, better)]
        edits = sorted(self._replace_word(*match.span(1), word) for match, word in found)
        if not better:
            return explain("needlessWord", self._fix("fix.remove", old, *edits), old=old)
        return explain("otherSpelling", self._fix("fix.write", better, *edits), old=old, new=better)

    def _replace_word(self, start: int, end: int, word: str) -> Edit:
        """Adds the spaces that `and` needs where `&&` had none."""
        if word in ("and", "or", "not", "+= 1", "-= 1"):
            before, after = self._code[start - 1 : start], self._code[end : end + 1]
            word = f"{'' if before in ' (' else ' '}{word}{'' if after in ' ;' else ' '}"
        return self._start + start, self._start + end, word

    def _assignment_in_test(self) -> Explanation | None:
        if not re.match(r"\s*(if|elif|while)\b", self._code):
            return None
        test = self._code.rpartition(":")[0] or self._code
        signs = [
            self._start + each.start() for each in re.finditer(r"(?<![=!<>:])=(?![=<>])", test)
        ]
        edits: list[Edit] = [(index, index + 1, "==") for index in signs]
        # Some of them may be keyword arguments, so doubling one comes before doubling all.
        attempts = [*([edit] for edit in edits[:_MOST_TRIES]), edits] if edits else []
        fix = next(filter(None, (self._fix("fix.write", "==", *each) for each in attempts)), None)
        return explain("assignmentInTest", fix) if fix or "'=='" in self._error.msg else None

    def _header(self) -> Explanation | None:
        header = _HEADER.match(self._code)
        if self._code.strip() == "}" or (header and self._code.endswith("{")):
            return explain("braces")
        if not header:
            return None
        keyword = header[1]
        if keyword == "else" and re.match(r"\s*else +[^:\s].*:", self._code):
            return explain("elseWithTest")
        if keyword in ("else", "elif") and self._error.offset == header.start(1) + 1:
            return explain("strayElse", keyword=keyword)
        if keyword == "for" and self._code.count(";") == 2:
            return explain("countingLoop")
        end = self._start + len(self._code)
        fix = self._fix("fix.add", ":", (end - self._code.endswith(";"), end, ":"))
        is_missing = fix or self._error.msg == "expected ':'"
        return explain("missingColon", fix, keyword=keyword) if is_missing else None

    def _fix(self, label: str, code: str, *edits: Edit) -> Fix | None:
        """A fix, provided that Python gets past this line with it."""
        text = self._source.text
        for start, end, insert in reversed(edits):
            text = text[:start] + insert + text[end:]
        try:
            parse_quietly(text)
        except SyntaxError as error:
            is_unfinished = error.msg.startswith("expected an indented block")
            if (error.lineno or 0) <= self._number and (
                not is_unfinished or error.msg == self._error.msg
            ):
                return None
        except RecursionError, MemoryError:
            return None
        return make_fix(self._source, label, code, *edits)
