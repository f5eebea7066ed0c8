"""Explains Python's errors to a beginner, and warns of slips that raise none."""

import ast

from _sketch.source import Source, Warning

from .calls import find_uncalled
from .checks import BUILT_INS
from .conditions import find_bad_conditions
from .errors import explain_error
from .indexes import INDEX_CHECKS, add_index_checks
from .lists import find_none_results, find_shared_defaults, find_shared_rows
from .outline import Outline
from .recursion import find_lost_results
from .syntax_errors import explain_syntax_error
from .tuples import TUPLE_CHECKS, add_tuple_checks, find_tuples_against_lists

__all__ = ["RUNTIME_CHECKS", "explain_error", "explain_syntax_error", "find_mistakes"]

RUNTIME_CHECKS = BUILT_INS | INDEX_CHECKS | TUPLE_CHECKS
"""The names that a tree needs among the built-ins once `find_mistakes` has rewritten it."""

_DETECTORS = [
    find_shared_rows,
    find_none_results,
    find_shared_defaults,
    find_lost_results,
    find_bad_conditions,
    find_uncalled,
    find_tuples_against_lists,
]


def find_mistakes(tree: ast.Module, source: Source) -> list[Warning]:
    """Returns the warnings that the text proves, and adds run-time checks to `tree` for others."""
    outline = Outline(tree, source)
    warnings = {each["place"]["from"]: each for detect in _DETECTORS for each in detect(outline)}
    add_index_checks(outline)
    add_tuple_checks(outline)
    return [warnings[offset] for offset in sorted(warnings)]
