"""A step off the top or left of a grid, which Python takes for an index from the far end."""

import ast
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeGuard, cast

from .checks import Builder, Spot, duplicate, hidden_name, is_reported, report, spot_of
from .outline import Outline, Variable, is_call_of, last_word, literal, starts_before
from .wording import say

_LOWER_BOUNDS = (-1, 0, 1, 2)
_GRID_NAME = re.compile(r"seen|visited|grid|maze|board")


type _Latest = dict[tuple[ast.AST, str], ast.expr]
"""The last test of each expression, by the scope or statement that it is in and its spelling."""


def add_index_checks(outline: Outline) -> None:
    excuses = _Excuses(outline)
    # All are chosen before any is rewritten, because the outline knows only the student's nodes.
    chosen = [
        (node, grid)
        for node in outline.all(ast.Subscript)
        if _is_step(node.slice)
        and (grid := _grid_of(outline, node))
        and not excuses.apply_to(node, grid)
    ]
    for node, grid in chosen:
        _add_check(outline, node, grid)


def _is_step(index: ast.expr) -> bool:
    """Whether it is a variable, or one with something added. `-k` and `i - n` are meant to wrap."""
    match index:
        case ast.BinOp(left, ast.Add()):
            return not isinstance(left, ast.UnaryOp)
        case ast.BinOp(left, ast.Sub(), ast.Constant(int())):
            return isinstance(left, ast.Name | ast.Attribute | ast.Subscript)
        case _:
            return isinstance(index, ast.Name)


def _grid_of(outline: Outline, node: ast.Subscript) -> ast.expr | None:
    """The `grid` of `grid[r][c]`, given either subscript.

    A lone `points[i - 1]` or `points[i - 1][0]` is the usual way to close a ring, so it counts
    only if the list's name says that it is a grid.
    """
    parent = outline.parents[node]
    grid, other = node.value, None
    if isinstance(grid, ast.Subscript):
        grid, other = grid.value, grid.slice
    elif isinstance(parent, ast.Subscript) and parent.value is node:
        other = parent.slice
    if not isinstance(grid.value if isinstance(grid, ast.Attribute) else grid, ast.Name):
        return None
    has_two = other is not None and not isinstance(other, ast.Constant | ast.UnaryOp | ast.Slice)
    return grid if has_two or _GRID_NAME.search(last_word(grid).lower()) else None


class _Excuses:
    """The reasons why a negative index may be meant, or harmless."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._in_scope: _Latest = {}
        self._in_statement: _Latest = {}
        self._is_negative = cache(self._is_written_negative)
        self._find_bounds()
        self._find_vetting()
        self._wrapped = {
            name.id
            for node in outline.all(ast.BinOp)
            if isinstance(node.op, ast.Mod) and _is_wrapping(node)
            for name in _names_in(node.left)
        }

    def apply_to(self, node: ast.Subscript, grid: ast.expr) -> bool:
        outline = self._outline
        names = {name.id for name in _names_in(node.slice)}
        return (
            self._is_bounded(node, names)
            or not self._wrapped.isdisjoint(names)
            or (
                isinstance(node.slice, ast.Name) and self._is_negative(outline.variable(node.slice))
            )
            or isinstance(outline.value(grid), ast.Dict | ast.DictComp)
        )

    def _find_bounds(self) -> None:
        """Notes the comparisons that may keep an expression from going below 0."""
        outline = self._outline
        for compare in outline.all(ast.Compare):
            operands = [compare.left, *compare.comparators]
            for left, operator, right in zip(operands, compare.ops, operands[1:], strict=False):
                if literal(right) in _LOWER_BOUNDS or is_call_of(right, "range"):
                    tested = left
                elif literal(left) in _LOWER_BOUNDS:
                    tested = right
                else:
                    continue
                self._note(self._in_statement, outline.statement_of(compare), tested)
                # Further away, `r == 0` is more likely to look for the goal than for the edge.
                if not isinstance(operator, ast.Eq | ast.NotEq):
                    self._note(self._in_scope, outline.scopes[compare], tested)

    def _find_vetting(self) -> None:
        """Notes what is handed to a test, as in `inside(r - 1, c)` or `(r - 1, c) in cells`."""
        outline = self._outline
        guards = {scope.name for scope, _ in self._in_scope if isinstance(scope, ast.FunctionDef)}
        vetted = [each.left for each in outline.all(ast.Compare) if isinstance(each.ops[0], ast.In)]
        for call in outline.all(ast.Call):
            is_own = isinstance(outline.definition(call.func), ast.FunctionDef)
            if last_word(call.func) in guards or (not is_own and outline.is_tested(call)):
                vetted += call.args
        for argument in vetted:
            for part in argument.elts if isinstance(argument, ast.Tuple | ast.List) else [argument]:
                self._note(self._in_statement, outline.statement_of(argument), part)

    def _note(self, latest: _Latest, around: ast.AST, tested: ast.expr) -> None:
        key = around, self._outline.spelling(tested)
        if key not in latest or starts_before(latest[key], tested):
            latest[key] = tested

    def _is_bounded(self, node: ast.Subscript, names: set[str]) -> bool:
        """A test of the index counts anywhere, and a test of its variable if that comes later."""
        outline = self._outline
        scope, statement = outline.scopes[node], outline.statement_of(node)
        index = outline.spelling(node.slice)
        if (scope, index) in self._in_scope:
            return True
        for spelling in (index, *names):
            tests = (
                self._in_scope.get((scope, spelling)),
                self._in_statement.get((statement, spelling)),
            )
            if any(test and starts_before(node, test) for test in tests):
                return True
        # `grid[r - 1][c] and r`
        return any(
            isinstance(each, ast.BoolOp) and any(last_word(value) in names for value in each.values)
            for each in outline.ancestors(node)
        )

    def _share_statement(self, first: ast.AST, second: ast.AST) -> bool:
        return self._outline.statement_of(first) is self._outline.statement_of(second)

    def _is_written_negative(self, variable: Variable) -> bool:
        """`last = -1`, `for i in range(-1, -n, -1)`, or a parameter that is given `-1`."""
        outline = self._outline
        for binding in variable.bindings:
            scope = outline.scopes[binding]
            if isinstance(binding, ast.arg) and isinstance(scope, ast.FunctionDef):
                calls = outline.calls[scope.name]
                given = [*scope.args.defaults, *(each for call in calls for each in call.args)]
                if any(map(_has_minus_sign, given)):
                    return True
                continue
            holder = outline.parents[binding]
            if isinstance(holder, ast.Tuple):
                holder = outline.parents[holder]
            if isinstance(holder, ast.For | ast.comprehension):
                if _has_minus_sign(outline.value(holder.iter)):
                    return True
            elif isinstance(holder, ast.Assign) and _has_minus_sign(holder.value):
                return True
        return False


def _is_wrapping(remainder: ast.BinOp) -> bool:
    """`(r + 1) % rows` shows a world whose edges join, and `(r + c) % 2` only a chessboard."""
    return isinstance(remainder.left, ast.BinOp) and literal(remainder.right) != 2


def _has_minus_sign(node: ast.expr) -> bool:
    if is_call_of(node, "range"):
        # `range(n - 1, -1, -1)` stops at 0.
        return any(map(_has_minus_sign, node.args[:1])) or (
            len(node.args) > 1 and _has_minus_sign(node.args[1]) and literal(node.args[1]) != -1
        )
    if isinstance(node, ast.Tuple | ast.List):
        return any(map(_has_minus_sign, node.elts))
    if isinstance(node, ast.BinOp):
        node = node.left
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)


def _names_in(node: ast.expr) -> list[ast.Name]:
    if isinstance(node, ast.Name):
        return [node]
    return [each for each in ast.walk(node) if isinstance(each, ast.Name)]


def _add_check(outline: Outline, node: ast.Subscript, grid: ast.expr) -> None:
    source, index = outline.source, node.slice
    build = Builder(index)
    # The check looks an attribute up itself, so as not to run a property twice.
    owner, attribute = (grid.value, grid.attr) if isinstance(grid, ast.Attribute) else (grid, "")
    facts = (spot_of(source, node), attribute, source.code(index), source.code(node.value))

    def checked(value: ast.expr) -> ast.expr:
        return build.call("index", value, duplicate(owner), build.constant(facts))

    terms = [index.left, index.right] if isinstance(index, ast.BinOp) else [index]
    if not all(map(_is_plain, terms)):
        node.slice = checked(index)
        return
    # A sum of plain integers can be worked out twice without anyone noticing, which saves a call.
    tests = [
        build.compare(build.type_of(term), ast.Is(), build.hidden("int"))
        for term in terms
        if isinstance(term, ast.Name)
    ]
    tests.append(build.compare(duplicate(index), ast.Lt(), build.constant(0)))
    test = build.placed(ast.BoolOp(ast.And(), tests)) if len(tests) > 1 else tests[0]
    node.slice = build.only_if(test, checked(duplicate(index)))


def _is_plain(term: ast.expr) -> bool:
    return isinstance(term, ast.Name) or (
        isinstance(term, ast.Constant) and type(term.value) is int
    )


def _check_index(index: object, owner: object, facts: tuple[Spot, str, str, str]) -> object:
    # A step is one cell, or two where walls take up cells as well.
    if type(index) is int and -2 <= index < 0:
        spot, attribute, index_code, list_code = facts
        if not is_reported(spot):
            grid = getattr(owner, "__dict__", {}).get(attribute) if attribute else owner
            if _is_grid(grid):
                report(spot, say("wrappedIndex", code=index_code, index=index, list=list_code))
    return index


def _is_grid(grid: object) -> bool:
    """Rules out dictionaries, whose keys may be negative, and lists of points or of polygons."""
    if not _is_filled(grid):
        return False
    row = grid[0]
    if not _is_filled(row):
        return not isinstance(row, dict)
    return not _is_point(row[0]) and (len(row) > 3 or type(row) is list)


def _is_point(value: object) -> bool:
    return _is_filled(value) and len(value) == 2 and type(value[0]) in (int, float)


def _is_filled(value: object) -> TypeGuard[Sequence[object]]:
    return type(value) in (list, tuple) and len(cast("Sequence[object]", value)) > 0


INDEX_CHECKS: dict[str, Callable[..., object]] = {hidden_name("index"): _check_index}
