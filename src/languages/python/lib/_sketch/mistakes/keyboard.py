"""Characters that a Chinese keyboard or a word processor puts in place of those that code needs."""

import re
import unicodedata
from collections.abc import Iterator

from _sketch.source import Source

from .wording import Edit, Explanation, explain, make_fix

_PLAIN = {
    **dict(zip("【】〔〕「」『』《》〈〉。、“”‘’×÷", "[][]{}{}<><>.,\"\"''*/", strict=True)),
    **{"≤": "<=", "≥": ">=", "≠": "!=", "…": "..."},
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
}
_NOT_ASCII = re.compile(r"——|[^\x00-\x7f]")
_TEXT_OR_COMMENT = re.compile(
    r"""
      [#＃][^\r\n]*
    | \"{3} (?:\\.|[^\\])*? (?:\"{3}|\Z)  |  '{3} (?:\\.|[^\\])*? (?:'{3}|\Z)
    | " (?:\\.|[^"\\\r\n])* "             |  ' (?:\\.|[^'\\\r\n])* '
    | [“”＂"] [^“”＂"\r\n]* [“”＂"]        |  [‘’＇'] [^‘’＇'\r\n]* [‘’＇']
    """,
    re.VERBOSE | re.DOTALL,
)


def code_only(text: str) -> str:
    """The same text with each comment turned to spaces, and each string to quotes."""

    def blank(match: re.Match[str]) -> str:
        return re.sub(r"[^\r\n]", " " if match[0][0] in "#＃" else '"', match[0])

    return _TEXT_OR_COMMENT.sub(blank, text)


def explain_characters(error: SyntaxError, source: Source, index: int) -> Explanation | None:
    """Names the first such character on the error's line, with a fix for all in the sketch."""
    text = source.text
    edits = sorted([*_mend_code(code_only(text)), *_mend_quotes(text)])
    if error.msg.startswith(("invalid character", "invalid non-printable")):
        # Inside the braces of an f-string, only Python knows what is code.
        plain = _plain_for(text[index]) if index < len(text) else None
        if plain is not None and not any(start <= index < end for start, end, _ in edits):
            edits = sorted([*edits, (index, index + 1, plain)])
    # A full-width letter may be part of a name, and then is not what stopped Python.
    on_line = (each for each in edits if source.line_of(each[0]) == error.lineno)
    first = next((each for each in on_line if not text[each[0]].isalpha()), None)
    if not first:
        return None
    found, plain = text[first[0]], first[2]
    fix = make_fix(source, "fix.keyboard", "", *edits)
    if not plain.strip():
        return explain("invisible", fix)
    name = "curlyQuote" if found in "“”‘’" else "wideCharacter"
    return explain(name, fix, found=found, plain=plain)


def _mend_code(code: str) -> Iterator[Edit]:
    for match in _NOT_ASCII.finditer(code):
        start, end = match.span()
        if match[0] == "——":  # What the underscore key types.
            is_in_name = code[start - 1 : start].isalpha() and code[end : end + 1].isalpha()
            yield start, end, "_" if is_in_name else "-"
        elif match[0] == "。" and not code[end : end + 1].strip():  # The end of a sentence.
            yield start, end, ""
        elif (plain := _plain_for(match[0])) is not None:
            yield start, end, plain


def _plain_for(character: str) -> str | None:
    if "\uff01" <= character <= "\uff5e":
        return unicodedata.normalize("NFKC", character)
    return {"Cf": "", "Zs": " "}.get(unicodedata.category(character), _PLAIN.get(character))


def _mend_quotes(text: str) -> Iterator[Edit]:
    """Mends the marks that open and close a string or a comment, and keeps what it says."""
    for match in _TEXT_OR_COMMENT.finditer(text):
        start, end = match.span()
        is_open_ended = match[0].startswith(("#", "＃", '"""', "'''"))
        for index in [start] if is_open_ended else [start, end - 1]:
            if plain := _plain_for(text[index]):
                yield index, index + 1, plain
