"""TypeScript in a Python sketch: a whole pasted program, or a habit that shows in one place."""

import re

_TEXT_OR_COMMENT = re.compile(
    r"""(//|\#)[^\r\n]*|/\*.*?\*/|`[^`]*`|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\\r\n])*'""", re.DOTALL
)
_PYTHON = re.compile(
    r"""^[ \t]*(?:
        \#
      | def[ ]
      | import[ ]+[\w., ]+\r?$
      | from[ ]+[\w.]+[ ]+import\b
      | (?:if|elif|else|for|while|class|try|with)\b.*:[ \t#\r]*$
    )""",
    re.VERBOSE | re.MULTILINE,
)
_TYPESCRIPT = re.compile(
    r"\b(?:let|const|var) +[\w[{]|\bfunction\b *\w* *\(|\bconsole\.log\b|^[ \t]*//", re.MULTILINE
)
_PUNCTUATION = re.compile(r"[;{][ \t/\r]*$|===|=>", re.MULTILINE)

HABITS = [
    (re.compile(pattern), better)
    for pattern, better in [
        (r"^\s*(//)", "#"),
        (r"\b(else +if)\b", "elif"),
        (r"(===)", "=="),
        (r"(!==)", "!="),
        (r"(&&)", "and"),
        (r"(\|\|)", "or"),
        (r"(!)(?=[\w(])", "not"),
        (r"[\w\]] *(\+\+)[\s;]*$", "+= 1"),
        (r"[\w\]] *(--)[\s;]*$", "-= 1"),
        (r"^\s*(function) +\w", "def"),
        (r"^\s*((?:let|const|var) +)\w", ""),
        (r"\b(new +)[A-Z]", ""),
    ]
]
"""Patterns whose group is a piece of TypeScript, each with what Python has in its place."""


def is_typescript(text: str) -> bool:
    code = _TEXT_OR_COMMENT.sub(lambda match: match[1] or '""', text)
    words = len(_TYPESCRIPT.findall(code))
    return words > 0 and words + len(_PUNCTUATION.findall(code)) > 1 and not _PYTHON.search(code)
